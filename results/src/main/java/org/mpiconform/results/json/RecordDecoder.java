package org.mpiconform.results.json;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedStance;
import org.mpiconform.results.recorded.RecordedTrial;

/**
 * Turns the fields of cases, profiles and findings into records. Most observations are alike from case to case and from
 * library to library; they are kept once, so that many targets fit in little memory.
 */
final class RecordDecoder {
    private final Map<RecordedObservation, RecordedObservation> observations = new HashMap<>();
    private final Map<List<String>, List<String>> clauses = new HashMap<>();
    private final Map<String, String> texts = new HashMap<>();

    private static <T> T once(Map<T, T> kept, T value) {
        T earlier = kept.putIfAbsent(value, value);
        return earlier == null ? value : earlier;
    }

    RecordedCase caseResult(Fields record) {
        return new RecordedCase(
                once(texts, word(record, "case")),
                once(texts, record.textOrBlank("file")),
                record.word("verdict", Verdict.class),
                record.textOrBlank("reason"),
                once(texts, record.text("text")),
                record.objects("observations", this::observation),
                reruns(record));
    }

    private static Reruns reruns(Fields record) {
        Reruns reruns = new Reruns(
                record.objects("other_runs", run -> new WrongAnswers(run.asTexts())),
                record.objects(
                        "set_aside",
                        each -> new Reruns.SetAside(
                                new WrongAnswers(each.object("answers").asTexts()), each.text("reason"))));
        return reruns.equals(Reruns.NONE) ? Reruns.NONE : reruns;
    }

    RecordedTrial trial(Fields record) {
        return new RecordedTrial(
                word(record, "finding"),
                record.word("verdict", Verdict.class),
                record.textOrBlank("reason"),
                new CaseText(record.text("text")),
                record.objects("observations", this::observation));
    }

    /** An id, which a baseline must be able to hold as one word. */
    private static String word(Fields record, String name) {
        String id = record.text(name);
        if (id.isEmpty() || id.chars().anyMatch(c -> c <= ' ')) {
            throw new Fields.Malformed("\"" + name + "\" must be one word");
        }
        return id;
    }

    private RecordedObservation observation(Fields fields) {
        return once(
                observations,
                new RecordedObservation(
                        fields.text("step"),
                        fields.count("line"),
                        fields.count("rank"),
                        fields.text("call"),
                        fields.textOrBlank("output"),
                        seen(fields),
                        fields.word("verdict", Verdict.class),
                        fields.textOrBlank("expected"),
                        fields.textOrBlank("note"),
                        fields.objects(
                                "readings",
                                reading -> new RecordedObservation.Alternative(
                                        reading.text("question"),
                                        reading.text("reading"),
                                        reading.text("expected"),
                                        reading.flag("fits"))),
                        once(clauses, fields.texts("clauses"))));
    }

    private static @Nullable Outcome seen(Fields fields) {
        if (fields.has("output")) {
            return new Outcome.Returned(List.of(Values.read(fields.get("observed"))));
        }
        if (fields.has("failure")) {
            Fields failure = fields.object("failure");
            return new Outcome.Failed(
                    failure.word("how", Outcome.How.class), failure.text("detail"), failure.text("within"));
        }
        if (fields.has("skipped")) {
            return new Outcome.Skipped(fields.text("skipped"));
        }
        return switch (fields.text("observed")) {
            case Observation.SUCCESS -> new Outcome.Returned(List.of());
            case Observation.NO_CALL -> null;
            default -> throw new Fields.Malformed("an observed value needs its \"output\"");
        };
    }

    Map<String, RecordedStance> profile(Fields record) {
        Map<String, RecordedStance> profile = new LinkedHashMap<>();
        Fields witnesses = record.objectOrEmpty("witnesses");
        record.object("readings")
                .asTexts()
                .forEach((question, reading) ->
                        profile.put(question, new RecordedStance(reading, witnesses.texts(question))));
        return profile;
    }

    RecordedFinding finding(Fields record) {
        return new RecordedFinding(
                word(record, "id"),
                record.text("summary"),
                record.word("confirmed", Finding.Confirmation.class),
                record.word("blames", Finding.Blame.class),
                record.text("clause"),
                new CaseText(record.text("smallest")),
                record.objects("observations", this::observation),
                observation(record.object("observation")),
                record.textOrBlank("printed"),
                record.texts("cases"),
                recurrence(record));
    }

    private static Recurrence recurrence(Fields finding) {
        Fields rate = finding.objectOrEmpty("rate");
        return new Recurrence(
                finding.objects(
                        "after", each -> new Recurrence.Earlier(new CaseText(each.text("text")), each.count("times"))),
                finding.has("rate") ? rate.count("failed") : 0,
                finding.has("rate") ? rate.count("runs") : 0);
    }
}
