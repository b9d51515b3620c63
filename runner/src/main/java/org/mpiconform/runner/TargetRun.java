package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.mpiconform.cases.Case;
import org.mpiconform.model.standard.Question;
import org.mpiconform.reports.console.Page;
import org.mpiconform.reports.json.Records;
import org.mpiconform.reports.json.ResultsFile;
import org.mpiconform.reports.results.CaseResult;
import org.mpiconform.reports.results.Finding;
import org.mpiconform.reports.results.Stance;
import org.mpiconform.reports.results.Tally;
import org.mpiconform.reports.results.TargetResult;
import org.mpiconform.reports.results.Tested;
import org.mpiconform.runner.judge.Judged;
import org.mpiconform.runner.judge.Profiler;

/** All of a run that concerns one target. */
final class TargetRun {
    private final String name;
    private final Bench bench;
    private final ResultsFile results;
    private final Progress progress;
    private final Tally tally = new Tally();
    private final Profiler profiler = new Profiler();
    private final List<String> warnings = new ArrayList<>();

    /** Cases with violations are recorded when their findings have been confirmed, or the run is cut short. */
    private final Map<String, Judged> accused = Collections.synchronizedMap(new LinkedHashMap<>());

    private int done;

    TargetRun(String name, Bench bench, ResultsFile results, Progress progress) {
        this.name = name;
        this.bench = bench;
        this.results = results;
        this.progress = progress;
    }

    TargetResult run(Tested tested, List<Case> cases) {
        runCases(cases);
        List<Finding> findings = findCauses();
        recordAccused();
        Map<Question, Stance> profile = profiler.profile();
        results.add(Records.profile(name, profile));
        findings.forEach(finding -> results.add(Records.finding(name, finding)));
        warnings.forEach(warning -> results.add(Records.warning(name, warning)));
        results.flush();
        return new TargetResult(tested, tally, profile, findings, warnings);
    }

    private void runCases(List<Case> cases) {
        Preflight preflight = new Preflight(bench, warnings);
        preflight.checkForking();
        Scheduler scheduler = new Scheduler(bench);
        cases.stream()
                .collect(Collectors.groupingBy(Case::ranks, TreeMap::new, Collectors.toList()))
                .forEach((ranks, some) -> {
                    Function<Case, Optional<CaseResult>> obstacle = preflight.obstacles(ranks);
                    List<Case> runnable = new ArrayList<>();
                    for (Case each : some) {
                        obstacle.apply(each)
                                .ifPresentOrElse(result -> take(Judged.without(result)), () -> runnable.add(each));
                    }
                    scheduler.run(runnable, batch -> {
                        batch.forEach(this::take);
                        results.flush();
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

    private synchronized void record(Judged judged) {
        tally.add(judged.result());
        profiler.add(judged);
        results.add(Records.caseResult(name, judged.result()));
    }

    private List<Finding> findCauses() {
        Findings findings = new Findings(bench, accused);
        List<Judged> all = List.copyOf(accused.values());
        for (int i = 0; i < all.size(); i++) {
            findings.group(all.get(i));
            progress.at(name, "shrinking", i + 1, all.size());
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
