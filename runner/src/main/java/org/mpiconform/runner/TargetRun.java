package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.adapters.Algorithm;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Size;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Verdict;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.HeldCases;
import org.mpiconform.runner.bench.Job;
import org.mpiconform.runner.bench.Scheduler;
import org.mpiconform.runner.bench.Trial;
import org.mpiconform.runner.bench.Variations;
import org.mpiconform.runner.judge.FollowedReadings;
import org.mpiconform.runner.judge.Judged;
import org.mpiconform.runner.preflight.Preflight;
import org.mpiconform.runner.replay.Resumed;
import org.mpiconform.runner.triage.Blaming;
import org.mpiconform.runner.triage.Declining;
import org.mpiconform.runner.triage.Finalization;
import org.mpiconform.runner.triage.Findings;
import org.mpiconform.runner.triage.StrayFailures;

/** All of a run that concerns one target. */
final class TargetRun {
    private static final int SHRUNK_TOGETHER = 200;

    private final Bench bench;
    private final Recorder recorder;
    private final Progress progress;
    private final String name;
    private final List<String> warnings = new ArrayList<>();

    /** What cannot be tested. The cases concerned say so too, which is enough under a forced algorithm. */
    private final List<String> losses = new ArrayList<>();

    private final HeldCases held = new HeldCases();
    private final StrayFailures strays;
    private final Finalization finalization;
    private final Set<String> passed = new HashSet<>();
    private final Set<String> judgedIds = new HashSet<>();
    private final AlgorithmRuns algorithms;

    private final Optional<Resumed> resumed;

    TargetRun(Bench bench, Recorder recorder, Progress progress) {
        this(bench, recorder, progress, Optional.empty());
    }

    TargetRun(Bench bench, Recorder recorder, Progress progress, Optional<Resumed> resumed) {
        this.resumed = resumed;
        this.bench = bench;
        this.recorder = recorder;
        this.progress = progress;
        this.name = recorder.target();
        this.strays = new StrayFailures(bench);
        this.finalization = new Finalization(bench);
        this.algorithms = new AlgorithmRuns(bench, recorder, progress, warnings::add);
    }

    List<Finding> run(List<Case> cases) {
        List<Finding> findings = judge(cases, "running");
        finalization.check().ifPresent(failure -> {
            held.put(failure.judged());
            findings.addAll(failure.findings());
        });
        List<Case> sound =
                cases.stream().filter(each -> passed.contains(each.id())).toList();
        recordAccused();
        List<Finding> ofAlgorithms = new ArrayList<>();
        if (recorder.wants(Scope.Extra.ALGORITHMS)) {
            bench.close();
            ofAlgorithms.addAll(algorithms.run(sound));
        }
        List<Finding> distinct = Findings.withDistinctIds(findings);
        recorder.finish(
                Stream.concat(distinct.stream(), ofAlgorithms.stream()).toList(),
                Stream.concat(losses.stream(), warnings.stream()).toList());
        return distinct;
    }

    /** The cases with violations are still held afterwards. */
    private List<Finding> judge(List<Case> cases, String activity) {
        runCases(cases, activity);
        FollowedReadings followed = recorder.followed();
        bench.follow(followed);
        held.byId().replaceAll((id, judged) -> followed.applyTo(judged));
        List<Finding> findings =
                new ArrayList<>(Blaming.of(strays.withRates(findCauses(), held), bench, warnings::add));
        Variations.note(bench, held);
        findings.addAll(Blaming.of(strays.settle(held), bench, warnings::add));
        resumed.ifPresent(earlier -> findings.addAll(earlier.unrepeated(held)));
        strays.warning().ifPresent(warnings::add);
        return findings;
    }

    /** For a bench on which that algorithm is forced. */
    List<Finding> judgeUnder(Algorithm algorithm, List<Case> cases) {
        return Declining.setApart(Findings.withDistinctIds(judge(cases, algorithm.toString())), held, algorithm)
                .stream()
                .map(finding -> finding.under(algorithm.words()))
                .toList();
    }

    boolean hasJudged(Case subject) {
        return judgedIds.contains(subject.id());
    }

    List<String> warnings() {
        return warnings;
    }

    private void runCases(List<Case> cases, String activity) {
        Preflight preflight = new Preflight(bench, losses);
        preflight.checkForking();
        List<Job> races = new ArrayList<>();
        Scheduler scheduler = new Scheduler(bench, trial -> {
            strays.note(trial);
            if (trial.job().isRace()) {
                races.add(trial.job());
            }
        });
        cases.stream()
                .collect(Collectors.groupingBy(Case::ranks, TreeMap::new, Collectors.toList()))
                .forEach((ranks, some) -> {
                    Preflight.Obstacles obstacles = preflight.obstacles(ranks);
                    List<Case> runnable = new ArrayList<>();
                    for (Case each : some) {
                        obstacles
                                .to(each, each.program())
                                .map(Judged::without)
                                .or(() -> resumed.flatMap(earlier -> earlier.judged(each)))
                                .ifPresentOrElse(judged -> take(judged, false), () -> runnable.add(each));
                    }
                    scheduler.run(runnable, batch -> {
                        Set<String> doubtful = new HashSet<>(strays.cases());
                        races.forEach(race -> doubtful.add(race.subject().id()));
                        for (Judged judged : batch) {
                            finalization.note(judged.result());
                            take(
                                    judged,
                                    doubtful.contains(judged.result().subject().id()));
                        }
                        runInEachOrder(races);
                        races.clear();
                        recorder.flush();
                        progress.at(name, activity, judgedIds.size(), cases.size());
                    });
                });
        preflight.takeViolations().forEach(held::put);
    }

    /** Otherwise chance would decide whether a fault shows that needs a certain rank to win. */
    private void runInEachOrder(List<Job> races) {
        List<Job> orders = races.stream()
                .filter(race -> !held.resultOf(race.subject().id()).observations().stream()
                        .anyMatch(each -> each.failure().isPresent()))
                .flatMap(race -> IntStream.range(0, race.subject().ranks()).mapToObj(race::ledBy))
                .toList();
        List<Trial> trials = bench.run(orders);
        for (Trial trial : trials) {
            // As with any failure, it is believed once it has come in another process too.
            if (!trial.symptoms().isEmpty()
                    && held.get(trial.subject().id()).violations().isEmpty()) {
                bench.renew(trial.subject().ranks());
                if (bench.run(List.of(trial.job())).get(0).failsLike(trial)) {
                    held.failsAtTimes(trial.judged());
                } else {
                    strays.note(trial);
                }
            }
        }
        trials.stream()
                .filter(trial -> !held.get(trial.subject().id()).violations().isEmpty())
                .forEach(trial -> held.ranAgain(trial.judged().result()));
    }

    private void take(Judged judged, boolean failedNow) {
        Case subject = judged.result().subject();
        List<Reruns.SetAside> failedEarlier =
                resumed.map(earlier -> earlier.setAside(subject)).orElse(List.of());
        boolean doubtful = failedNow
                || !failedEarlier.isEmpty()
                || resumed.filter(earlier -> earlier.wasViolation(subject)).isPresent();
        judgedIds.add(judged.result().subject().id());
        if (judged.result().verdict() == Verdict.PASS && !doubtful) {
            passed.add(judged.result().subject().id());
        }
        if (doubtful || judged.excused() != null || !judged.violations().isEmpty()) {
            recorder.hear(judged);
            held.put(judged);
            failedEarlier.forEach(failure -> strays.keep(subject, failure, held));
        } else {
            recorder.add(judged, Reruns.NONE);
        }
    }

    private List<Finding> findCauses() {
        Findings findings = new Findings(bench, held.byId(), Integer.MAX_VALUE);
        // The simplest come first, since what is learnt from them spares shrinking the others.
        List<Judged> all = held.violating().stream()
                .map(judged -> Map.entry(
                        Sketch.of(judged.result().subject()).map(Size::of).orElse(Size.UNMEASURED), judged))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
        for (int start = 0; start < all.size(); start += SHRUNK_TOGETHER) {
            int end = Math.min(all.size(), start + SHRUNK_TOGETHER);
            findings.group(all.subList(start, end));
            progress.at(name, "shrinking", end, all.size());
        }
        return findings.confirm((confirmed, causes) -> progress.at(name, "confirming", confirmed, causes));
    }

    /** May be called from another thread when the run is interrupted. */
    void recordAccused() {
        strays.interrupt(held);
        held.drain(recorder::add);
        algorithms.recordAccused();
    }
}
