package org.mpiconform.runner.triage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.mpiconform.cases.Case;
import org.mpiconform.model.call.Plan;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Recurrence;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Job;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;

/**
 * Goes after a failure that was observed once, and that its case does not show alone. Either it needs the cases that ran
 * before it, or it comes only at times. Cases that fail themselves are left out, since they may damage the process.
 */
public final class Reproduction {
    /** That many miss a fault of one call in 200 once in 20,000 times. */
    private static final int REPEATS = 2000;

    /** Some faults depend on where a launch puts its memory. */
    private static final int REPEATS_PER_LAUNCH = 500;

    /** What a launch has observed is held until it ends, so a case with much data gets fewer repeats in each. */
    private static final long BYTES_PER_LAUNCH = 1 << 24;

    private static final int ENOUGH_FAILURES = 10;
    private static final int REPLAYS = 3;

    private final Bench bench;
    private final Case subject;
    private final List<Case> before;
    private final Symptom symptom;
    private int runs;

    /** {@code before} are the cases that had run in the process, less those that failed. */
    public Reproduction(Bench bench, List<Case> before, Case subject, Symptom symptom) {
        this.bench = bench;
        this.before = before;
        this.subject = subject;
        this.symptom = symptom;
    }

    /** The finding, without its cases, if the failure can be made to come again. */
    public Optional<Finding> find() {
        List<Case> sequence = new ArrayList<>(before);
        sequence.add(subject);
        return afterEarlierCases(sequence).or(this::whenRepeated);
    }

    /** How often {@link #find} has run the case by itself. */
    int runs() {
        return runs;
    }

    private static Trial last(List<Trial> trials) {
        return trials.get(trials.size() - 1);
    }

    private boolean shows(Trial trial) {
        return trial.symptoms().contains(symptom);
    }

    /** The last trial of a sequence, if it fails there in every launch. */
    private Optional<Trial> alwaysFails(List<Case> sequence) {
        Trial trial = null;
        for (int replay = 0; replay < (symptom.isHang() ? 1 : REPLAYS); replay++) {
            List<Trial> trials = bench.launched(sequence, bench.patientLimit());
            trial = last(trials);
            if (trials.size() < sequence.size() || !shows(trial)) {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(trial);
    }

    private Optional<Finding> afterEarlierCases(List<Case> sequence) {
        // A launch may fail sooner than the first process did, in which other cases ran as well.
        return sequence.size() < 2
                ? Optional.empty()
                : upToFailure(sequence, bench.launched(sequence, bench.patientLimit()))
                        .flatMap(whole -> alwaysFails(whole).map(first -> {
                            List<Case> shrunk = Sequences.shrink(
                                    whole, bench, candidate -> upToFailure(candidate, bench.inNewProcess(candidate)));
                            Optional<Trial> confirmed = alwaysFails(shrunk);
                            List<Case> kept = confirmed.isPresent() ? shrunk : whole;
                            return finding(
                                    confirmed.orElse(first),
                                    Finding.Confirmation.YES,
                                    Recurrence.after(kept.subList(0, kept.size() - 1)));
                        }));
    }

    /** A case that fails by itself shows another fault. */
    private Optional<List<Case>> upToFailure(List<Case> sequence, List<Trial> trials) {
        return trials.size() > 1 && shows(last(trials))
                ? Optional.of(sequence.subList(0, trials.size()))
                : Optional.empty();
    }

    private Optional<Finding> whenRepeated() {
        Rate rate = repeat(subject);
        runs = rate.runs;
        if (rate.failing.isEmpty()) {
            return Optional.empty();
        }
        List<Case> repeated =
                Collections.nCopies(rate.failing.get(0).history().sound().size() + 1, subject);
        return afterEarlierCases(repeated).or(() -> {
            int enough = Math.min(REPEATS, ENOUGH_FAILURES * rate.runs / rate.failing.size());
            Case smallest = Sequences.shrink(
                    subject,
                    bench,
                    candidate -> shows(last(bench.inNewProcess(Collections.nCopies(enough, candidate)))));
            Rate shrunk = smallest.equals(subject) ? rate : repeat(smallest);
            Rate kept = shrunk.failing.isEmpty() ? rate : shrunk;
            return Optional.of(finding(
                    kept.failing.get(0),
                    Finding.Confirmation.INTERMITTENT,
                    Recurrence.atRate(kept.failing.size(), kept.runs)));
        });
    }

    private record Rate(List<Trial> failing, int runs) {}

    /** After each failure there is a new launch, so that one does not bring on the next. */
    private Rate repeat(Case repeated) {
        long deadline = System.nanoTime() + bench.patientLimit().toNanos();
        long touched = Job.of(repeated, bench.model()).script().most(Plan::touched);
        int perLaunch = (int) Math.max(1, Math.min(REPEATS_PER_LAUNCH, BYTES_PER_LAUNCH / Math.max(1, touched)));
        List<Trial> failing = new ArrayList<>();
        int done = 0;
        do {
            List<Trial> trials = bench.launched(Collections.nCopies(perLaunch, repeated), bench.patientLimit());
            done += trials.size();
            if (shows(last(trials))) {
                failing.add(last(trials));
            }
        } while (done < REPEATS && failing.size() < ENOUGH_FAILURES && System.nanoTime() - deadline < 0);
        return new Rate(failing, done);
    }

    private Finding finding(Trial trial, Finding.Confirmation confirmed, Recurrence recurrence) {
        return Describing.recurring(trial, symptom, bench.model(), confirmed, recurrence);
    }
}
