package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.reports.json.Records;
import org.mpiconform.reports.results.CaseResult;
import org.mpiconform.reports.results.Finding;
import org.mpiconform.reports.results.TargetResult;

/**
 * Tries on one target the smallest cases of the findings that only other targets have. That a target lacks a finding
 * does not show that it lacks the fault: its cases may have failed sooner, or shrunk to another finding.
 */
final class CrossCheck {
    private final String name;
    private final Progress progress;
    private final List<Finding> foreign;
    private final List<String> records = new ArrayList<>();

    CrossCheck(TargetResult own, List<TargetResult> all, Progress progress) {
        this.name = own.tested().name();
        this.progress = progress;
        Set<String> ids = own.findings().stream().map(Finding::id).collect(Collectors.toSet());
        Set<String> texts = new HashSet<>();
        this.foreign = all.stream()
                .flatMap(other -> other.findings().stream())
                .filter(finding -> !ids.contains(finding.id())
                        && texts.add(finding.smallest().text()))
                .toList();
    }

    /** Returns the records for the results. The target's own results are complete, so losing it now is only a warning. */
    List<String> run(Supplier<Bench> start) {
        if (foreign.isEmpty()) {
            return records;
        }
        try (Bench bench = start.get()) {
            // The target's own run has given the warnings.
            Preflight preflight = new Preflight(bench, new ArrayList<>());
            preflight.checkForking();
            foreign.stream()
                    .collect(Collectors.groupingBy(
                            finding -> finding.smallest().ranks(), TreeMap::new, Collectors.toList()))
                    .forEach((ranks, findings) -> tryAll(findings, bench, preflight.obstacles(ranks)));
        } catch (CannotRun e) {
            records.add(Records.warning(name, "not all findings of the other targets were tried: " + e.getMessage()));
        }
        return records;
    }

    private void tryAll(List<Finding> findings, Bench bench, Preflight.Obstacles obstacles) {
        for (Finding finding : findings) {
            CaseResult result = obstacles
                    .to(finding.smallest(), finding.smallest().program())
                    .orElseGet(() -> outcome(finding, bench));
            records.add(Records.trial(name, finding.id(), result));
            progress.at(name, "comparing", records.size(), foreign.size());
        }
    }

    /** A death that only a forked process or a short limit shows is not held against the library. */
    private static CaseResult outcome(Finding finding, Bench bench) {
        Trial trial = bench.alone(finding.smallest());
        return (trial.died() ? bench.launched(finding.smallest(), bench.patientLimit()) : trial)
                .judged()
                .result();
    }
}
