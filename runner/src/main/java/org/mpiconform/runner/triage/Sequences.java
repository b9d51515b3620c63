package org.mpiconform.runner.triage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Simplifications;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.model.Model;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Job;

/** Shrinks a sequence of cases that fails at its end, when they all run in one process. */
final class Sequences {
    /** Each try may cost a launch, or a hang. */
    private static final int MAX_TRIES = 120;

    private static final int MAX_SIMPLIFIED = 4;

    private final Model model;
    private final Function<List<Case>, Optional<List<Case>>> test;
    private final long deadline;
    private List<Case> best;
    private int tries;

    private Sequences(List<Case> failing, Bench bench, Function<List<Case>, Optional<List<Case>>> test) {
        this.best = failing;
        this.model = bench.model();
        this.test = test;
        this.deadline = System.nanoTime() + bench.patientLimit().multipliedBy(2).toNanos();
    }

    /** {@code test} gives as much of a sequence as it took to fail in the same way, or nothing if it does not. */
    static List<Case> shrink(List<Case> failing, Bench bench, Function<List<Case>, Optional<List<Case>>> test) {
        Sequences search = new Sequences(failing, bench, test);
        search.dropCases();
        if (search.best.stream().distinct().count() <= MAX_SIMPLIFIED) {
            search.simplifyCases();
        }
        return search.best;
    }

    /** The same for one case, which is all that {@code fails} is asked about. */
    static Case shrink(Case failing, Bench bench, Predicate<Case> fails) {
        Sequences search = new Sequences(
                List.of(failing),
                bench,
                one -> Optional.of(one.subList(0, 1)).filter(first -> fails.test(first.get(0))));
        search.simplifyCases();
        return search.best.get(0);
    }

    private boolean mayTry() {
        return tries < MAX_TRIES && System.nanoTime() - deadline < 0;
    }

    private boolean accept(List<Case> candidate) {
        if (!mayTry()) {
            return false;
        }
        tries++;
        Optional<List<Case>> failing = test.apply(candidate);
        failing.ifPresent(shorter -> best = shorter);
        return failing.isPresent();
    }

    private void dropCases() {
        Case last = best.get(best.size() - 1);
        // What runs out is used up by one case as well as by many different ones.
        if (accept(Collections.nCopies(2 * best.size(), last))) {
            return;
        }
        for (int length = best.size() / 2; length > 0; length /= 2) {
            for (int start = 0; start + length < best.size() && mayTry(); ) {
                List<Case> without = new ArrayList<>(best);
                without.subList(start, start + length).clear();
                start += accept(without) ? 0 : length;
            }
        }
    }

    private void simplifyCases() {
        boolean simpler = true;
        while (simpler) {
            simpler = best.stream().distinct().toList().stream().anyMatch(this::simplify);
        }
    }

    /** A corner that the failure did not need would end up in its title. */
    private static boolean isPlainer(Job simpler, Job original) {
        return simpler.isCorrect()
                && Features.guarded(original.script().program(), original.traces())
                        .containsAll(Features.guarded(simpler.script().program(), simpler.traces()));
    }

    private boolean simplify(Case member) {
        for (Sketch sketch : Sketch.of(member)
                .map(own -> Simplifications.of(own, Architecture.like(model.platform())))
                .orElse(List.of())) {
            Case simpler = sketch.toCase(member.id());
            if (mayTry()
                    && simpler.ranks() == member.ranks()
                    && isPlainer(Job.of(simpler, model), Job.of(member, model))) {
                // A simpler case may use up less, so one that is repeated is tried twice as often.
                int copies = Collections.frequency(best, member) > 1 ? 2 : 1;
                if (accept(best.stream()
                        .flatMap(each ->
                                each.equals(member) ? Collections.nCopies(copies, simpler).stream() : Stream.of(each))
                        .toList())) {
                    return true;
                }
            }
        }
        return false;
    }
}
