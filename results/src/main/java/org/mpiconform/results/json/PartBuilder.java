package org.mpiconform.results.json;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mpiconform.cases.catalogue.Revisions;
import org.mpiconform.model.standard.SettledQuestion;
import org.mpiconform.results.Origin;
import org.mpiconform.results.recorded.Part;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/** Collects the records from one {@code run} record to its {@code end}. */
final class PartBuilder {
    private final Path file;
    private final RecordDecoder decoder;
    private final Origin origin;
    private final Map<String, RecordedTarget> targets = new LinkedHashMap<>();
    private final Map<String, String> failed = new LinkedHashMap<>();
    private boolean ended;

    PartBuilder(Path file, RecordDecoder decoder, Fields run) {
        long format = run.number("format");
        if (format != Records.FORMAT) {
            throw new Fields.Malformed("these results have format " + format + ", and this mpi-conform reads format "
                    + Records.FORMAT + (format > Records.FORMAT ? "; use a newer one" : ""));
        }
        this.file = file;
        this.decoder = decoder;
        this.origin = new Origin(
                run.textOrBlank("version"),
                run.has("revision") ? run.count("revision") : Revisions.FIRST,
                run.texts("command"),
                run.textOrBlank("started"));
    }

    boolean hasEnded() {
        return ended;
    }

    /** A kind that a later version has added is passed over. */
    void add(String kind, Fields record) {
        if (ended) {
            throw new Fields.Malformed("there is a record after \"end\"");
        }
        switch (kind) {
            case "target" -> addTarget(record);
            case "case" -> {
                RecordedCase result = decoder.caseResult(record);
                putOnce(target(record).cases(), "case", result.id(), result);
            }
            case "profile" -> {
                RecordedTarget target = target(record);
                target.profile().putAll(decoder.profile(record));
                target.profile().forEach((question, stance) -> warnIfRefuted(target, question, stance.reading()));
            }
            case "finding" -> {
                RecordedFinding finding = decoder.finding(record);
                putOnce(target(record).findings(), "finding", finding.id(), finding);
            }
            case "trial" -> target(record).trials().add(decoder.trial(record));
            case "warning" -> target(record).warnings().add(record.text("text"));
            case "failure" -> failed.put(record.text("target"), record.text("reason"));
            case "end" -> end(record.number(record.has("recorded") ? "recorded" : "cases"));
            default -> {}
        }
    }

    private void addTarget(Fields record) {
        RecordedTarget target = new RecordedTarget(
                TargetRecord.tested(record),
                TargetRecord.scopes(record),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new ArrayList<>(),
                new ArrayList<>());
        putOnce(targets, "target", target.name(), target);
        record.objectOrEmpty("rulings")
                .asTexts()
                .forEach((question, reading) -> warnIfRefuted(target, question, reading));
    }

    /** Recorded verdicts are never changed on reading, so those that rest on a refuted reading are pointed out. */
    private static void warnIfRefuted(RecordedTarget target, String question, String reading) {
        SettledQuestion.withId(question)
                .filter(settled -> settled.refuted().equals(reading))
                .ifPresent(settled -> target.warnings()
                        .add("these results allow the reading '" + reading + "', but " + settled.settlement()
                                + "; 'mpi-conform judge' judges them again"));
    }

    private static <T> void putOnce(Map<String, T> map, String kind, String id, T value) {
        if (map.putIfAbsent(id, value) != null) {
            throw new Fields.Malformed(kind + " " + id + " is recorded twice");
        }
    }

    private RecordedTarget target(Fields record) {
        RecordedTarget target = targets.get(record.text("target"));
        if (target == null) {
            throw new Fields.Malformed("no \"target\" record for " + record.text("target") + " comes before this one");
        }
        return target;
    }

    private void end(long announced) {
        long found = targets.values().stream().mapToLong(t -> t.cases().size()).sum();
        if (found != announced && failed.isEmpty()) {
            throw new Fields.Malformed(
                    "the run recorded " + Page.counted(announced, "case") + ", but the file holds " + found);
        }
        ended = true;
    }

    Part build() {
        return new Part(file, origin, List.copyOf(targets.values()), failed, ended);
    }
}
