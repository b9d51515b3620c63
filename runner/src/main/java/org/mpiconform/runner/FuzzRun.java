package org.mpiconform.runner;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.random.RandomCases;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.reports.console.Page;
import org.mpiconform.reports.results.CaseResult;
import org.mpiconform.reports.results.Finding;
import org.mpiconform.reports.results.TargetResult;
import org.mpiconform.runner.judge.Judged;

/** All of a campaign that concerns one target. */
final class FuzzRun {
    private static final int FIRST_BATCH = 10;

    /** Small, so that what a batch holds is still in the processor's cache when its replies come. */
    private static final int BATCH = 100;

    private static final int CASES_PER_FINDING = 5;
    private static final int SHRUNK_TOGETHER = 20;
    private static final int BATCHES_WAITED = 200;
    private static final int UNSUPPORTED_IN_A_ROW = 200;

    /** A case that is ready to run, with the known deaths that it might repeat. */
    private record Planned(Job job, List<Repeats.Rule> rules) {}

    private final Bench bench;
    private final Campaign campaign;
    private final Recorder recorder;
    private final Consumer<Finding> found;
    private final List<String> warnings = new ArrayList<>();
    private final Map<String, Judged> accused = new ConcurrentHashMap<>();
    private final Map<Integer, BiFunction<Case, Program, Optional<CaseResult>>> obstacles = new HashMap<>();
    private final Preflight preflight;
    private final Findings findings;
    private final Repeats repeats = new Repeats();
    private final Triage triage = new Triage();
    private final List<Finding> confirmed = new CopyOnWriteArrayList<>();

    /** Failures of known kinds wait to be shrunk together, which costs less. */
    private final List<Trial> waiting = new ArrayList<>();

    private final long started = System.nanoTime();
    private @Nullable TargetResult result;
    private List<Finding> causes = List.of();
    private long batches;
    private long judged;
    private long failed;
    private long skipped;
    private long unsupported;

    /** {@code found} is told of each finding as soon as it is confirmed. */
    FuzzRun(Bench bench, Campaign campaign, Recorder recorder, Consumer<Finding> found) {
        this.bench = bench;
        this.campaign = campaign;
        this.recorder = recorder;
        this.found = found;
        this.preflight = new Preflight(bench, warnings);
        this.findings = new Findings(bench, accused, CASES_PER_FINDING);
    }

    void run(Progress progress) {
        preflight.checkForking();
        RandomCases cases = new RandomCases(campaign.seed(), campaign.areas());
        // The first batches are small, so that a common hang is learnt before it has been met often.
        for (long size = FIRST_BATCH;
                judged < campaign.cases() && !isLate();
                size = Math.min(BATCH, size + FIRST_BATCH)) {
            Map<Integer, List<Planned>> byRanks = new TreeMap<>();
            long drawn = Math.min(size, campaign.cases() - judged);
            for (int i = 0; i < drawn; i++) {
                plan(cases.get())
                        .ifPresent(planned -> byRanks.computeIfAbsent(
                                        planned.job.subject().ranks(), ranks -> new ArrayList<>())
                                .add(planned));
            }
            byRanks.values().forEach(this::run);
            if (judged == campaign.cases() || isLate() || ++batches % BATCHES_WAITED == 0) {
                shrinkWaiting();
            }
            if (judged == 0 && unsupported >= UNSUPPORTED_IN_A_ROW) {
                throw new CannotRun("the library can run none of these cases"
                        + warnings.stream().map(warning -> "\n" + warning).collect(Collectors.joining()));
            }
            double share = Math.max(
                    (double) judged / campaign.cases(),
                    (double) elapsed().toMillis() / campaign.budget().toMillis());
            progress.at(
                    recorder.target(),
                    Page.counted(judged, "case") + ", " + Page.counted(causes.size(), "finding"),
                    (int) Math.min(100, 100 * share),
                    100);
        }
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    private boolean isLate() {
        return elapsed().compareTo(campaign.budget()) >= 0;
    }

    /** A case that is not a correct program here, by the letter, is dropped. */
    private Optional<Planned> plan(Case subject) {
        Job job = Job.of(subject, bench.model());
        Program program = job.script().program();
        List<Trace> traces = job.traces();
        if (traces.get(0).stop().isPresent()
                || obstacles
                        .computeIfAbsent(subject.ranks(), preflight::obstacles)
                        .apply(subject, program)
                        .isPresent()) {
            unsupported += traces.get(0)
                            .stop()
                            .filter(stop -> stop.why() != Stop.Why.UNSUPPORTED)
                            .isEmpty()
                    ? 1
                    : 0;
            return Optional.empty();
        }
        List<Repeats.Rule> rules = repeats.matching(program, () -> Features.of(program, traces));
        if (Repeats.skips(rules)) {
            skipped++;
            return Optional.empty();
        }
        return Optional.of(new Planned(job, rules));
    }

    private void run(List<Planned> batch) {
        List<Trial> trials = bench.run(batch.stream().map(Planned::job).toList());
        for (int i = 0; i < trials.size(); i++) {
            Planned planned = batch.get(i);
            Set<Symptom> symptoms = trials.get(i).symptoms();
            repeats.learn(planned.rules, symptoms);
            judged++;
            if (!symptoms.isEmpty()) {
                failed++;
                boolean news = triage.isNew(symptoms);
                if (!isLate()
                        && triage.wants(
                                symptoms,
                                () -> Features.of(planned.job.script().program(), planned.job.traces()),
                                judged)) {
                    waiting.add(trials.get(i));
                }
                if (news || trials.get(i).died() || waiting.size() == SHRUNK_TOGETHER) {
                    shrinkWaiting();
                }
            }
        }
    }

    private void shrinkWaiting() {
        long runs = bench.casesRun();
        long deaths = bench.deaths();
        findings.prepare(waiting.stream()
                .filter(trial -> !trial.died())
                .map(Trial::judged)
                .toList());
        triage.spend(bench.casesRun() - runs, bench.deaths() - deaths);
        waiting.forEach(this::shrink);
        waiting.clear();
    }

    /** An earlier case may have damaged the process, so only what a case does alone counts. */
    private void shrink(Trial trial) {
        long runs = bench.casesRun();
        long deaths = bench.deaths();
        if (trial.died() || !findings.hasEnoughLike(trial.judged())) {
            Judged failing = (trial.alone() ? trial : bench.alone(trial.subject())).judged();
            accused.put(trial.subject().id(), failing);
            if (!findings.group(List.of(failing))) {
                accused.remove(trial.subject().id());
            }
        }
        triage.spend(bench.casesRun() - runs, bench.deaths() - deaths);
        for (Finding finding : Blaming.of(findings.confirmNew(), bench)) {
            List<String> features = Features.of(finding.smallest(), bench.model());
            triage.note(Symptom.of(finding.shown()), features);
            repeats.add(finding, features);
            confirmed.add(finding);
            causes = Causes.of(confirmed, bench.model());
            if (causes.stream().anyMatch(cause -> cause.id().equals(finding.id()))) {
                found.accept(finding);
            }
        }
    }

    /** Records the findings and the cases behind them, once. May be called from another thread. */
    synchronized TargetResult finish() {
        if (result == null) {
            List<Finding> all =
                    Causes.of(confirmed.stream().map(findings::withAllCases).toList(), bench.model());
            all.stream()
                    .flatMap(finding -> finding.cases().stream())
                    .distinct()
                    .map(accused::get)
                    .filter(Objects::nonNull)
                    .forEach(each -> recorder.add(each, List.of()));
            result = recorder.finish(all, warnings);
        }
        return result;
    }

    Campaign.Counts counts() {
        return new Campaign.Counts(judged, failed, skipped, unsupported, bench.deaths(), elapsed());
    }
}
