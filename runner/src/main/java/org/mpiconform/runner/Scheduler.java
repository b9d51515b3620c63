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
 * innocent one fails; so a case that died is believed only alone, and a wrong answer only if it comes again in another
 * process, after other cases.
 */
final class Scheduler {
    private static final int BATCH = 400;

    private final Bench bench;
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
        for (Trial trial :
                bench.together(cases.stream().filter(each -> !each.erroneous()).toList())) {
            if ((!trial.alone() && trial.died())
                    || !trial.judged().result().trouble().isEmpty()) {
                isolated.add(trial.subject());
            } else if (!trial.alone() && !trial.judged().violations().isEmpty()) {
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
        for (Trial lone : bench.eachAlone(isolated)) {
            // On a busy machine the probe's own work can run out of time.
            Trial trial = lone.judged().result().trouble().isEmpty()
                    ? lone
                    : bench.launched(lone.subject(), bench.patientLimit());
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

    /** How many cases failed among others and not alone. */
    int cleared() {
        return cleared;
    }
}
