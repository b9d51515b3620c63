package org.mpiconform.results.json;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Question;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Judgement;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Origin;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Stance;
import org.mpiconform.results.Tested;
import tools.jackson.core.JsonGenerator;

/** Each kind of record of the results file, as a line. */
public final class Records {
    /** The version of the results format. */
    public static final int FORMAT = 1;

    private Records() {}

    private static String record(String kind, String target, Consumer<JsonGenerator> body) {
        return Json.object(json -> {
            json.writeStringProperty("kind", kind);
            Json.unlessBlank(json, "target", target);
            body.accept(json);
        });
    }

    public static String run(Origin origin) {
        return record("run", "", json -> {
            json.writeNumberProperty("format", FORMAT);
            json.writeStringProperty("version", origin.version());
            json.writeNumberProperty("revision", origin.revision());
            Json.strings(json, "command", origin.command(), word -> word);
            json.writeStringProperty("started", origin.started());
        });
    }

    public static String target(Tested tested, List<Scope> scopes) {
        return record("target", tested.name(), json -> TargetRecord.write(json, tested, scopes));
    }

    /** A target that could not be run, or not to its end. */
    public static String failure(String target, String reason) {
        return record("failure", target, json -> json.writeStringProperty("reason", reason));
    }

    public static String warning(String target, String text) {
        return record("warning", target, json -> json.writeStringProperty("text", text));
    }

    /** The parameters are those of {@link RecordedCase}. */
    public static String caseResult(String target, String file, CaseResult result, Reruns reruns) {
        return record("case", target, json -> {
            json.writeStringProperty("case", result.subject().id());
            json.writeStringProperty("verdict", result.verdict().word());
            Json.unlessBlank(json, "file", file);
            Json.unlessBlank(json, "reason", result.reason());
            json.writeStringProperty("text", result.subject().text());
            Json.objects(json, "observations", result.observations(), observation -> observation(json, observation));
            if (!reruns.otherRuns().isEmpty()) {
                Json.objects(
                        json,
                        "other_runs",
                        reruns.otherRuns(),
                        run -> run.byPlace().forEach(json::writeStringProperty));
            }
            if (!reruns.setAside().isEmpty()) {
                Json.objects(json, "set_aside", reruns.setAside(), each -> {
                    Json.object(json, "answers", () -> each.answers().byPlace().forEach(json::writeStringProperty));
                    json.writeStringProperty("reason", each.reason());
                });
            }
        });
    }

    private static void observation(JsonGenerator json, Observation observation) {
        json.writeStringProperty("step", observation.id());
        json.writeNumberProperty("line", observation.step().line());
        json.writeNumberProperty("rank", observation.rank());
        json.writeStringProperty("call", observation.step().word());
        Json.unlessBlank(json, "output", observation.outputName());
        json.writeName("observed");
        if (observation.value().isPresent()) {
            Values.write(json, observation.value().get());
        } else {
            json.writeString(observation.observed());
        }
        observation
                .failure()
                .ifPresent(failed -> Json.object(json, "failure", () -> {
                    json.writeStringProperty("how", failed.how().name().toLowerCase(Locale.ROOT));
                    json.writeStringProperty("detail", failed.detail());
                    json.writeStringProperty("within", failed.within());
                }));
        if (observation.seen() instanceof Outcome.Skipped skipped) {
            json.writeStringProperty("skipped", skipped.reason());
        }
        judgement(json, observation.judgement());
    }

    private static void judgement(JsonGenerator json, Judgement judgement) {
        json.writeStringProperty("verdict", judgement.verdict().word());
        Json.unlessBlank(json, "expected", judgement.expected());
        Json.unlessBlank(json, "note", judgement.note());
        if (!judgement.byReading().isEmpty()) {
            json.writeStringProperty("question", judgement.questions().get(0).id());
            Json.objects(json, "readings", judgement.byReading().keySet(), reading -> {
                json.writeStringProperty("question", reading.question().id());
                json.writeStringProperty("reading", reading.id());
                json.writeStringProperty("expected", judgement.byReading().get(reading));
                json.writeBooleanProperty("fits", judgement.fitting().contains(reading));
            });
        }
        Json.strings(json, "clauses", judgement.clauses(), Clause::id);
    }

    public static String profile(String target, Map<Question, Stance> profile) {
        return record("profile", target, json -> {
            Json.object(
                    json,
                    "readings",
                    () -> profile.forEach(
                            (question, stance) -> json.writeStringProperty(question.id(), stance.reading())));
            Json.object(
                    json,
                    "witnesses",
                    () -> profile.forEach((question, stance) -> Json.strings(
                            json,
                            question.id(),
                            stance.witnesses(),
                            witness -> witness.subject().id())));
        });
    }

    public static String finding(String target, Finding finding) {
        return record("finding", target, json -> {
            json.writeStringProperty("id", finding.id());
            json.writeStringProperty("summary", finding.summary());
            json.writeStringProperty("confirmed", finding.confirmed().word());
            json.writeStringProperty("blames", finding.blames().word());
            json.writeStringProperty("clause", finding.clause().id());
            json.writeStringProperty("smallest", finding.smallest().text());
            Json.object(json, "observation", () -> observation(json, finding.shown()));
            Json.objects(json, "observations", finding.trial().observations(), each -> observation(json, each));
            Json.unlessBlank(json, "printed", finding.printed());
            Json.strings(json, "cases", finding.cases(), id -> id);
            recurrence(json, finding.recurrence());
        });
    }

    /** What came of the smallest case of a finding on a target that does not have the finding. */
    public static String trial(String target, String finding, CaseResult result) {
        return record("trial", target, json -> {
            json.writeStringProperty("finding", finding);
            json.writeStringProperty("verdict", result.verdict().word());
            Json.unlessBlank(json, "reason", result.reason());
            json.writeStringProperty("text", result.subject().text());
            Json.objects(json, "observations", result.observations(), observation -> observation(json, observation));
        });
    }

    private static void recurrence(JsonGenerator json, Recurrence recurrence) {
        if (!recurrence.after().isEmpty()) {
            Json.objects(json, "after", recurrence.after(), earlier -> {
                json.writeStringProperty("text", earlier.subject().text());
                json.writeNumberProperty("times", earlier.times());
            });
        }
        if (recurrence.runs() > 0) {
            Json.object(json, "rate", () -> {
                json.writeNumberProperty("failed", recurrence.failed());
                json.writeNumberProperty("runs", recurrence.runs());
            });
        }
    }

    /** For a file that holds only some of the cases that were judged. */
    public static String end(long cases, int recorded) {
        return record("end", "", json -> {
            json.writeNumberProperty("cases", cases);
            json.writeNumberProperty("recorded", recorded);
        });
    }

    public static String end(int cases) {
        return record("end", "", json -> json.writeNumberProperty("cases", cases));
    }
}
