package org.mpiconform.runner.triage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.cases.Case;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.runner.Progress;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Trial;
import org.mpiconform.runner.preflight.Preflight;

/**
 * Tries on one target the smallest cases of the findings that only other targets have. That a target lacks a finding
 * does not show that it lacks the fault: its cases may have failed sooner, or shrunk to another finding.
 */
public final class CrossCheck {
    private final String name;
    private final Progress progress;
    private final List<RecordedFinding> foreign;
    private final List<Line> records = new ArrayList<>();

    /** {@code all} has the findings of each target, this one among them. */
    public CrossCheck(String name, Map<String, List<RecordedFinding>> all, Progress progress) {
        this.name = name;
        this.progress = progress;
        Set<String> ids = all.getOrDefault(name, List.of()).stream()
                .map(RecordedFinding::id)
                .collect(Collectors.toSet());
        Set<List<Object>> tried = new HashSet<>();
        this.foreign = all.values().stream()
                .flatMap(List::stream)
                .filter(finding -> !ids.contains(finding.id())
                        && tried.add(List.of(
                                finding.id(),
                                finding.smallest().text(),
                                finding.recurrence().after())))
                .toList();
    }

    /** Returns the records for the results. The target's own results are complete, so losing it now is only a warning. */
    public List<Line> run(Supplier<Bench> start) {
        if (foreign.isEmpty()) {
            return records;
        }
        try (Bench bench = start.get()) {
            // The target's own run has given the warnings.
            Preflight preflight = new Preflight(bench, new ArrayList<>());
            preflight.checkForking();
            foreign.stream()
                    .collect(Collectors.groupingBy(
                            finding -> smallest(finding).ranks(), TreeMap::new, Collectors.toList()))
                    .forEach((ranks, findings) -> tryAll(findings, bench, preflight.obstacles(ranks)));
        } catch (CannotRun e) {
            records.add(new Line.Warning(name, "not all findings of the other targets were tried: " + e.getMessage()));
        }
        return records;
    }

    private void tryAll(List<RecordedFinding> findings, Bench bench, Preflight.Obstacles obstacles) {
        for (RecordedFinding finding : findings) {
            CaseResult result = obstacles
                    .to(smallest(finding), smallest(finding).program())
                    .orElseGet(() -> outcome(finding, bench));
            records.add(result.recordedAsTrial(name, finding.id()));
            progress.at(name, "comparing", records.size(), foreign.size());
        }
    }

    private static Case smallest(RecordedFinding finding) {
        return finding.smallest().parse(finding.id());
    }

    private static CaseResult outcome(RecordedFinding finding, Bench bench) {
        Case smallest = smallest(finding);
        List<Case> sequence = new ArrayList<>();
        finding.recurrence()
                .after()
                .forEach(earlier -> sequence.addAll(
                        Collections.nCopies(earlier.times(), earlier.subject().parse("earlier"))));
        sequence.add(smallest);
        boolean finalizing = finding.shown().isInFinalize();
        Trial trial = finalizing ? bench.finalized(sequence, bench.patientLimit()) : lastOf(sequence, bench);
        return trial.subject().equals(smallest)
                ? trial.judged().result()
                : CaseResult.unsupported(
                        smallest, smallest.program().steps().get(0), "a case that must run before it fails");
    }

    /** A death that only a forked process or a short limit shows is not held against the library. */
    private static Trial lastOf(List<Case> sequence, Bench bench) {
        List<Trial> trials = sequence.size() == 1 ? bench.eachAlone(sequence) : bench.inNewProcess(sequence);
        if (trials.get(trials.size() - 1).died()) {
            trials = bench.launched(sequence, bench.patientLimit());
        }
        return trials.get(trials.size() - 1);
    }
}
