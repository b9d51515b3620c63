package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.Algorithm;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Target;
import org.mpiconform.cases.Case;
import org.mpiconform.model.call.Program;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Scope;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.judge.Judged;

/** Runs cases again under each algorithm of a library that concerns them. */
final class AlgorithmRuns {
    private final Bench bench;
    private final Recorder recorder;
    private final Progress progress;
    private final Consumer<String> warn;
    private volatile @Nullable TargetRun current;

    AlgorithmRuns(Bench bench, Recorder recorder, Progress progress, Consumer<String> warn) {
        this.bench = bench;
        this.recorder = recorder;
        this.progress = progress;
        this.warn = warn;
    }

    /** The cases must pass by default, so that each finding is one of its algorithm. */
    List<Finding> run(List<Case> cases) {
        Map<Algorithm, Target> algorithms = bench.algorithms();
        if (algorithms.isEmpty()) {
            warn.accept("the library names no algorithm that could be chosen, so --algorithms has added no case");
        }
        Map<Case, Program> programs = new LinkedHashMap<>();
        cases.forEach(each -> programs.put(each, each.program()));
        List<Finding> findings = new ArrayList<>();
        algorithms.forEach((algorithm, target) -> {
            String prefix = Scope.UNDER_SETTING + algorithm.variable() + "/" + algorithm.value() + "/";
            List<Case> concerned = programs.entrySet().stream()
                    .filter(each -> algorithm.concerns().test(each.getValue()))
                    .map(each -> each.getKey().withId(prefix + each.getKey().id()))
                    .toList();
            if (!concerned.isEmpty()) {
                findings.addAll(runUnder(algorithm, target, concerned));
            }
        });
        return findings;
    }

    /** A case that the library could not be started for is an error, so that the run does not pass without it. */
    private List<Finding> runUnder(Algorithm algorithm, Target target, List<Case> cases) {
        try (Bench forced = bench.on(target)) {
            TargetRun run = new TargetRun(forced, recorder, progress);
            current = run;
            List<Finding> findings = run.judgeUnder(algorithm, cases);
            run.warnings().forEach(warning -> warn.accept("under " + algorithm + ", " + warning));
            return findings;
        } catch (CannotRun e) {
            TargetRun begun = current;
            String why = "the library could not be run under " + algorithm + ": " + e.getMessage();
            cases.stream()
                    .filter(each -> begun == null || !begun.hasJudged(each))
                    .forEach(each -> recorder.add(Judged.without(new CaseResult(each, List.of(), why)), Reruns.NONE));
            warn.accept(why);
            return List.of();
        } finally {
            recordAccused();
            current = null;
        }
    }

    /** May be called from another thread when the run is interrupted. */
    void recordAccused() {
        Optional.ofNullable(current).ifPresent(TargetRun::recordAccused);
    }
}
