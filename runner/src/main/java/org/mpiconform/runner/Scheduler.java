package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.mpiconform.cases.Case;
import org.mpiconform.runner.judge.Judged;

/**
 * Runs many cases in few processes, and lets no case suffer for another. One case can damage a process so that a later,
 * innocent one fails; so a case that ends its process is believed only alone, and any other failure only if it comes
 * again in another process, after other cases.
 */
final class Scheduler {
    private static final int BATCH = 400;

    private final Bench bench;
    private final TrappedCrashes trapped = new TrappedCrashes();
    private int cleared;

    Scheduler(Bench bench) {
        this.bench = bench;
    }

    /** Hands over the cases, which all have one number of ranks, a batch at a time and in order. */
    void run(List<Case> cases, Consumer<List<Judged>> finished) {
        for (int start = 0; start < cases.size(); start += BATCH) {
            finished.accept(batch(cases.subList(start, Math.min(cases.size(), start + BATCH))));
        }
    }

    private List<Judged> batch(List<Case> cases) {
        Map<String, Judged> settled = new HashMap<>();
        List<Trial> doubtful = new ArrayList<>();
        List<Case> isolated =
                new ArrayList<>(cases.stream().filter(Case::erroneous).toList());
        List<Trial> trials =
                bench.together(cases.stream().filter(each -> !each.erroneous()).toList());
        trials.forEach(trapped::note);
        List<Case> lookalikes = new ArrayList<>();
        for (Trial trial : trials) {
            if ((!trial.alone() && trial.lostItsProcess())
                    || !trial.judged().result().trouble().isEmpty()) {
                isolated.add(trial.subject());
            } else if (!trial.alone() && trapped.resemble(trial)) {
                lookalikes.add(trial.subject());
            } else if (!trial.alone()
                    && (trial.died() || !trial.judged().violations().isEmpty())) {
                doubtful.add(0, trial);
            } else {
                settled.put(trial.subject().id(), trial.judged());
            }
        }
        if (!doubtful.isEmpty()) {
            bench.renew(cases.get(0).ranks());
        }
        List<Trial> again = bench.again(doubtful);
        for (int i = 0; i < again.size(); i++) {
            Trial first = doubtful.get(i);
            if (first.failsLike(again.get(i))) {
                settled.put(first.subject().id(), first.judged());
            } else {
                isolated.add(first.subject());
            }
        }
        alone(lookalikes).forEach(trial -> settled.put(trial.subject().id(), trial.judged()));
        for (Trial trial : alone(isolated)) {
            settled.put(trial.subject().id(), trial.judged());
            cleared += !trial.subject().erroneous()
                            && !trial.died()
                            && trial.judged().violations().isEmpty()
                    ? 1
                    : 0;
        }
        return cases.stream()
                .map(each -> Objects.requireNonNull(settled.get(each.id())))
                .toList();
    }

    /** On a busy machine the probe's own work can run out of time, so a case in trouble gets a launch and more time. */
    private List<Trial> alone(List<Case> cases) {
        return bench.eachAlone(cases).stream()
                .map(trial -> trial.judged().result().trouble().isEmpty()
                        ? trial
                        : bench.launched(trial.subject(), bench.patientLimit()))
                .toList();
    }

    /** How many cases failed among others and not alone. */
    int cleared() {
        return cleared;
    }
}
