package org.mpiconform.reports.json;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mpiconform.cases.catalogue.Revisions;
import org.mpiconform.reports.console.Page;
import org.mpiconform.reports.recorded.Part;
import org.mpiconform.reports.recorded.RecordedCase;
import org.mpiconform.reports.recorded.RecordedFinding;
import org.mpiconform.reports.recorded.RecordedTarget;
import org.mpiconform.reports.results.Origin;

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
            case "profile" -> target(record).profile().putAll(decoder.profile(record));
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
