package org.mpiconform.runner.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.catalogue.DamagingCases;
import org.mpiconform.runner.judge.Judged;
import org.mpiconform.runner.triage.StrayFailures;

/**
 * Runs many cases in few processes, and lets no case suffer for another. One case can damage a process so that a later,
 * innocent one fails; so a case that ends its process is believed only alone, and any other failure only if it comes
 * again in another process, after other cases. What is not believed here is left to {@link StrayFailures}.
 */
public final class Scheduler {
    private static final int BATCH = 400;

    private final Bench bench;
    private final TrappedCrashes trapped = new TrappedCrashes();
    private final Consumer<Trial> observer;

    /** {@code observer} is shown each first run of a case. */
    public Scheduler(Bench bench, Consumer<Trial> observer) {
        this.observer = observer;
        this.bench = bench;
    }

    /** Hands over the cases, which all have one number of ranks, a batch at a time and in order. */
    public void run(List<Case> cases, Consumer<List<Judged>> finished) {
        for (int start = 0; start < cases.size(); start += BATCH) {
            finished.accept(batch(cases.subList(start, Math.min(cases.size(), start + BATCH))));
        }
    }

    private List<Judged> batch(List<Case> cases) {
        Map<String, Judged> settled = new HashMap<>();
        List<Trial> doubtful = new ArrayList<>();
        Map<Boolean, List<Case>> apart = cases.stream().collect(Collectors.partitioningBy(Scheduler::runsApart));
        List<Case> isolated = new ArrayList<>(Objects.requireNonNull(apart.get(true)));
        List<Trial> trials = bench.together(Objects.requireNonNull(apart.get(false)));
        trials.forEach(trapped::note);
        trials.forEach(observer);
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
        if (!doubtful.isEmpty()) {
            // Cases that fail may damage a process, so they keep theirs to themselves.
            bench.renew(cases.get(0).ranks());
        }
        Set<Symptom> fickle = new HashSet<>();
        List<Trial> twice = new ArrayList<>();
        for (int i = 0; i < again.size(); i++) {
            Trial first = doubtful.get(i);
            if (first.failsLike(again.get(i))) {
                settled.put(first.subject().id(), first.judged());
                twice.add(first);
            } else {
                isolated.add(first.subject());
                fickle.addAll(first.symptoms());
            }
        }
        // What many cases use up may run out in both processes.
        twice.removeIf(first -> Collections.disjoint(first.symptoms(), fickle)
                || !bench.isForking()
                || first.subject().ranks() > 1);
        List<Trial> single = alone(twice.stream().map(Trial::subject).toList());
        for (int i = 0; i < single.size(); i++) {
            if (!twice.get(i).failsLike(single.get(i))) {
                settled.put(single.get(i).subject().id(), single.get(i).judged());
            }
        }
        isolated.addAll(lookalikes);
        alone(isolated).forEach(trial -> settled.put(trial.subject().id(), trial.judged()));
        return cases.stream()
                .map(each -> Objects.requireNonNull(settled.get(each.id())))
                .toList();
    }

    private static boolean runsApart(Case subject) {
        return subject.erroneous() || DamagingCases.include(subject.id());
    }

    /** On a busy machine the probe's own work can run out of time, so a case in trouble gets a launch and more time. */
    private List<Trial> alone(List<Case> cases) {
        return bench.eachAlone(cases).stream()
                .map(trial -> trial.judged().result().trouble().isEmpty()
                        ? trial
                        : bench.launched(trial.subject(), bench.patientLimit()))
                .toList();
    }
}
