package org.mpiconform.reports.json;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Question;
import org.mpiconform.reports.results.CaseResult;
import org.mpiconform.reports.results.Finding;
import org.mpiconform.reports.results.Judgement;
import org.mpiconform.reports.results.Observation;
import org.mpiconform.reports.results.Stance;
import org.mpiconform.reports.results.Tested;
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

    public static String run(String version, List<String> command, Instant started) {
        return record("run", "", json -> {
            json.writeNumberProperty("format", FORMAT);
            json.writeStringProperty("version", version);
            Json.strings(json, "command", command, word -> word);
            json.writeStringProperty("started", started.toString());
        });
    }

    public static String target(Tested tested) {
        return record("target", tested.name(), json -> {
            json.writeStringProperty("library", tested.library());
            json.writeStringProperty("mpi", tested.claimed());
            json.writeStringProperty("edition", tested.edition().number());
            Json.object(json, "setup", () -> tested.setup().forEach(json::writeStringProperty));
            Json.object(json, "platform", () -> platform(json, tested.platform()));
        });
    }

    private static void platform(JsonGenerator json, Platform platform) {
        json.writeBooleanProperty("little_endian", platform.littleEndian());
        Json.object(
                json,
                "layouts",
                () -> platform.layouts()
                        .forEach((type, layout) -> Json.object(json, type.name(), () -> layout(json, layout))));
        Json.objects(json, "fortran_kinds", platform.kinds(), kind -> {
            json.writeStringProperty("family", kind.family().name());
            layout(json, kind.layout());
            json.writeNumberProperty("precision", kind.precision());
            json.writeNumberProperty("range", kind.range());
        });
        Json.unlessBlank(json, "without_fortran", platform.withoutFortran());
        Json.strings(json, "absent", platform.absent(), symbol -> symbol);
        Json.object(
                json,
                "constants",
                () -> platform.constants().forEach((name, value) -> json.writeNumberProperty(name, value.longValue())));
    }

    private static void layout(JsonGenerator json, Layout layout) {
        json.writeNumberProperty("size", layout.size());
        json.writeNumberProperty("alignment", layout.alignment());
        json.writeNumberProperty("digits", layout.digits());
        if (layout.alignmentVaries()) {
            json.writeBooleanProperty("alignment_varies", true);
        }
    }

    /** A target that could not be run, or not to its end. */
    public static String failure(String target, String reason) {
        return record("failure", target, json -> json.writeStringProperty("reason", reason));
    }

    public static String warning(String target, String text) {
        return record("warning", target, json -> json.writeStringProperty("text", text));
    }

    public static String caseResult(String target, CaseResult result) {
        return record("case", target, json -> {
            json.writeStringProperty("case", result.subject().id());
            json.writeStringProperty("verdict", result.verdict().word());
            Json.unlessBlank(json, "reason", result.reason());
            json.writeStringProperty("text", result.subject().text());
            Json.objects(json, "observations", result.observations(), observation -> observation(json, observation));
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
            Json.value(json, observation.value().get());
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
            json.writeStringProperty("blames", "library");
            json.writeStringProperty("clause", finding.clause().id());
            json.writeStringProperty("smallest", finding.smallest().text());
            Json.object(json, "observation", () -> observation(json, finding.shown()));
            Json.unlessBlank(json, "printed", finding.printed());
            Json.strings(json, "cases", finding.cases(), id -> id);
        });
    }

    public static String end(int cases) {
        return record("end", "", json -> json.writeNumberProperty("cases", cases));
    }
}
