package org.mpiconform.runner.fuzz;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.cases.random.Area;
import org.mpiconform.cases.random.RandomCases;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.results.Finding;
import org.mpiconform.results.text.Page;
import org.mpiconform.runner.Progress;
import org.mpiconform.runner.Recorder;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.HeldCases;
import org.mpiconform.runner.bench.Job;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;
import org.mpiconform.runner.judge.FollowedReadings;
import org.mpiconform.runner.judge.Judged;
import org.mpiconform.runner.judge.Profiler;
import org.mpiconform.runner.preflight.Preflight;
import org.mpiconform.runner.triage.Blaming;
import org.mpiconform.runner.triage.Finalization;
import org.mpiconform.runner.triage.Findings;
import org.mpiconform.runner.triage.StrayFailures;

/** All of a campaign that concerns one target. */
final class FuzzRun {
    private static final int FIRST_BATCH = 10;
    private static final int CASES_PER_FINDING = 5;
    private static final int BATCHES_WAITED = 50;
    private static final int UNSUPPORTED_IN_A_ROW = 200;

    /** How many cases are run together at most, and how many failures are shrunk together. */
    private record Pace(int batch, int shrunkTogether) {
        /** A type takes less time than waking the probe does. Larger portions of other cases would overrun the budget. */
        static Pace of(Set<Area> areas) {
            return areas.equals(Set.of(Area.DATATYPE)) ? new Pace(1200, 60) : new Pace(300, 20);
        }
    }

    private final Bench bench;
    private final Campaign campaign;
    private final Recorder recorder;
    private final Consumer<Finding> found;
    private final List<String> warnings = new ArrayList<>();
    private final HeldCases held = new HeldCases();
    private final StrayFailures strays;

    /** The findings that take more than one run of a case, by id. */
    private final Map<String, Finding> recurring = new ConcurrentHashMap<>();

    private final Preflight preflight;
    private final Findings findings;
    private final Repeats repeats = new Repeats();
    private final Feed feed;
    private final Pace pace;

    private final ShrinkBudget budget = new ShrinkBudget();

    /** By id and smallest case, the findings whose blame has been tested. */
    private final Map<List<String>, Finding> blamed = new HashMap<>();

    private final Set<String> announced = new HashSet<>();

    /** Another thread may read them. */
    private volatile List<Finding> confirmed = List.of();

    /** Failures of known kinds wait to be shrunk together, which costs less. */
    private final List<Trial> waiting = new ArrayList<>();

    private final long started = System.nanoTime();
    private boolean finished;
    private long batches;
    private long judged;
    private long failed;

    /** {@code found} is told of each finding as soon as it is confirmed. */
    FuzzRun(Bench bench, Campaign campaign, Recorder recorder, Consumer<Finding> found) {
        this.bench = bench;
        this.campaign = campaign;
        this.recorder = recorder;
        this.found = found;
        this.pace = Pace.of(campaign.areas());
        this.preflight = new Preflight(bench, warnings);
        this.feed = new Feed(
                new RandomCases(campaign.seed(), campaign.areas(), bench.architecture()), bench, preflight, repeats);
        this.findings = new Findings(bench, held.byId(), CASES_PER_FINDING);
        this.strays = new StrayFailures(bench);
    }

    void run(Progress progress) {
        preflight.checkForking();
        learnReadings();
        // The first batches are small, so that a common hang is learnt before it has been met often.
        for (long size = FIRST_BATCH;
                judged < campaign.cases() && !isLate();
                size = Math.min(pace.batch, size + FIRST_BATCH)) {

            take(feed.run(Math.min(size, campaign.cases() - judged)));
            if (judged == campaign.cases() || isLate() || ++batches % BATCHES_WAITED == 0) {
                shrinkWaiting();
            }
            if (judged == 0 && feed.unsupported() >= UNSUPPORTED_IN_A_ROW) {
                throw new CannotRun("the library can run none of these cases"
                        + warnings.stream().map(warning -> "\n" + warning).collect(Collectors.joining()));
            }
            double share = Math.max(
                    (double) judged / campaign.cases(),
                    (double) elapsed().toMillis() / campaign.budget().toMillis());
            progress.at(
                    recorder.target(),
                    Page.counted(judged, "case") + ", " + Page.counted(confirmed.size(), "finding"),
                    (int) Math.min(100, 100 * share),
                    100);
        }
        new Finalization(bench).check().ifPresent(failure -> {
            if (failure.findings().isEmpty()) {
                throw new CannotRun("MPI_Finalize could not be tested: "
                        + failure.judged().result().reason());
            }
            held.put(failure.judged());
            failure.findings().forEach(this::addRecurring);
        });
    }

    /** A reading excuses a failure only on a library that follows it. A few written cases show which it follows. */
    private void learnReadings() {
        List<Job> telling = Catalogue.written().stream()
                .filter(each -> each.ranks() == 1 && !each.erroneous())
                .map(each -> Job.of(each, bench.model()))
                .filter(job -> job.isCorrect() && job.traces().size() > 1)
                .filter(job -> job.script().program().steps().stream()
                        .noneMatch(step -> step.call().usesFile()))
                .toList();
        Profiler profiler = new Profiler();
        bench.run(telling).forEach(trial -> profiler.add(trial.judged()));
        bench.renew(1);
        bench.follow(new FollowedReadings(bench.model(), profiler.profile()));
    }

    private void addRecurring(Finding finding) {
        if (recurring.putIfAbsent(finding.id(), finding) == null) {
            found.accept(finding);
        }
    }

    private void take(Feed.Batch batch) {
        for (Judged crashed : preflight.takeViolations()) {
            held.put(crashed);
            findings.group(List.of(crashed));
            confirmNew();
        }
        judged += batch.judged();
        batch.failed().forEach(this::sort);
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    private boolean isLate() {
        return elapsed().compareTo(campaign.budget()) >= 0;
    }

    private void sort(Trial trial) {
        failed++;
        Set<Symptom> symptoms = trial.symptoms();
        boolean news = budget.isNew(symptoms);
        Job job = trial.job();
        if (!isLate() && budget.wants(symptoms, () -> Features.of(job.script().program(), job.traces()), judged)) {
            waiting.add(trial);
            // The sooner a death is known, the fewer processes it costs.
            if (news || trial.lostItsProcess() || waiting.size() == pace.shrunkTogether) {
                shrinkWaiting();
            }
        }
    }

    private void shrinkWaiting() {
        budget.spend(
                bench,
                () -> findings.prepare(waiting.stream()
                        .filter(trial -> !trial.lostItsProcess())
                        .map(Trial::judged)
                        .toList()));
        waiting.forEach(this::shrink);
        waiting.clear();
    }

    private void shrink(Trial trial) {
        boolean[] listed = {false};
        budget.spend(bench, () -> listed[0] = group(trial));
        if (listed[0]) {
            confirmNew();
        }
    }

    /** An earlier case may have damaged the process, so what a case does not do alone is gone after separately. Returns whether a finding lists it. */
    private boolean group(Trial trial) {
        if ((trial.died() && trial.subject().ranks() == 1) || !findings.hasEnoughLike(trial.judged())) {
            Judged failing = (trial.alone() ? trial : bench.alone(trial.subject())).judged();
            held.put(failing);
            boolean listed = findings.group(List.of(failing));
            strays.note(trial);
            for (Finding finding : Blaming.of(strays.settle(held), bench, warnings::add)) {
                listed |= !recurring.containsKey(finding.id());
                addRecurring(finding);
            }
            if (!listed) {
                held.release(trial.subject().id());
            }
            return listed;
        }
        return false;
    }

    private void confirmNew() {
        for (Findings.Pattern pattern : findings.newPatterns()) {
            budget.note(pattern);
            repeats.add(pattern);
        }
        confirmed = findings.confirm((done, all) -> {}).stream()
                .map(finding -> blamed.computeIfAbsent(
                                List.of(
                                        finding.id(),
                                        finding.smallest().text(),
                                        finding.diagnosis().toString()),
                                key -> Blaming.of(List.of(finding), bench, warnings::add)
                                        .get(0))
                        .withCases(finding.cases()))
                .toList();
        confirmed.stream().filter(finding -> announced.add(finding.id())).forEach(found);
    }

    /** Records the findings and the cases behind them, once. May be called from another thread. */
    synchronized void finish() {
        if (!finished) {
            List<Finding> all = new ArrayList<>(confirmed);
            all.addAll(recurring.values());
            Set<String> listed =
                    all.stream().flatMap(finding -> finding.cases().stream()).collect(Collectors.toSet());
            List.copyOf(held.byId().keySet()).stream()
                    .filter(id -> !listed.contains(id))
                    .forEach(held::release);
            held.drain(recorder::add);
            strays.warning().ifPresent(warnings::add);
            recorder.finish(Findings.withDistinctIds(all), warnings);
            finished = true;
        }
    }

    Campaign.Counts counts() {
        return new Campaign.Counts(judged, failed, feed.skipped(), feed.unsupported(), bench.deaths(), elapsed());
    }
}
