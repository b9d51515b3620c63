package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.mpiconform.cases.Case;
import org.mpiconform.reports.console.Page;
import org.mpiconform.reports.results.Finding;
import org.mpiconform.reports.results.TargetResult;
import org.mpiconform.reports.results.WrongAnswers;
import org.mpiconform.runner.judge.Judged;

/** All of a run that concerns one target. */
final class TargetRun {
    private static final int SHRUNK_TOGETHER = 200;

    private final Bench bench;
    private final Recorder recorder;
    private final Progress progress;
    private final String name;
    private final List<String> warnings = new ArrayList<>();

    /** Cases with violations are recorded when their findings have been confirmed, or the run is cut short. */
    private final Map<String, Judged> accused = Collections.synchronizedMap(new LinkedHashMap<>());

    private volatile Map<String, List<WrongAnswers>> otherRuns = Map.of();
    private int done;

    TargetRun(Bench bench, Recorder recorder, Progress progress) {
        this.bench = bench;
        this.recorder = recorder;
        this.progress = progress;
        this.name = recorder.target();
    }

    TargetResult run(List<Case> cases) {
        runCases(cases);
        List<Finding> findings = Blaming.of(findCauses(), bench);
        otherRuns = Variations.among(bench, accused, findings);
        recordAccused();
        return recorder.finish(joined(findings), warnings);
    }

    /** An intermittent finding stays by itself, since that is how a baseline knows its cases. */
    private List<Finding> joined(List<Finding> findings) {
        Map<Boolean, List<Finding>> steady = findings.stream()
                .collect(Collectors.partitioningBy(finding -> finding.confirmed() == Finding.Confirmation.YES));
        return steady.values().stream()
                .flatMap(some -> Causes.of(some, bench.model()).stream())
                .sorted(Findings.ORDER)
                .toList();
    }

    private void runCases(List<Case> cases) {
        Preflight preflight = new Preflight(bench, warnings);
        preflight.checkForking();
        Scheduler scheduler = new Scheduler(bench);
        cases.stream()
                .collect(Collectors.groupingBy(Case::ranks, TreeMap::new, Collectors.toList()))
                .forEach((ranks, some) -> {
                    Preflight.Obstacles obstacles = preflight.obstacles(ranks);
                    List<Case> runnable = new ArrayList<>();
                    for (Case each : some) {
                        obstacles
                                .to(each, each.program())
                                .ifPresentOrElse(result -> take(Judged.without(result)), () -> runnable.add(each));
                    }
                    scheduler.run(runnable, batch -> {
                        batch.forEach(this::take);
                        recorder.flush();
                        progress.at(name, "running", done, cases.size());
                    });
                });
        if (scheduler.cleared() > 0) {
            warnings.add(
                    Page.counted(scheduler.cleared(), "case")
                            + " failed after others in the same process and not alone, and so count as they ran alone; an earlier case may have damaged the library's memory");
        }
    }

    private void take(Judged judged) {
        done++;
        if (judged.violations().isEmpty()) {
            record(judged);
        } else {
            accused.put(judged.result().subject().id(), judged);
        }
    }

    private void record(Judged judged) {
        recorder.add(judged, otherRuns.getOrDefault(judged.result().subject().id(), List.of()));
    }

    private List<Finding> findCauses() {
        Findings findings = new Findings(bench, accused, Integer.MAX_VALUE);
        List<Judged> all = List.copyOf(accused.values());
        for (int start = 0; start < all.size(); start += SHRUNK_TOGETHER) {
            int end = Math.min(all.size(), start + SHRUNK_TOGETHER);
            findings.group(all.subList(start, end));
            progress.at(name, "shrinking", end, all.size());
        }
        return findings.confirm(confirmed -> progress.at(name, "confirming", confirmed, findings.causes()));
    }

    /** May be called from another thread when the run is interrupted. */
    void recordAccused() {
        synchronized (accused) {
            accused.values().forEach(this::record);
            accused.clear();
        }
    }
}
