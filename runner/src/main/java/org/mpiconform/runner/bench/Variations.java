package org.mpiconform.runner.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.mpiconform.cases.Case;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.runner.judge.Judged;

/**
 * Finds the failures that differ from run to run, by running failing cases again in new launches, where addresses and
 * the contents of fresh memory are different. A case that would cost a launch or a time limit is not run again.
 */
public final class Variations {
    private static final int LAUNCHES = 2;

    private final Bench bench;
    private final HeldCases held;

    private Variations(Bench bench, HeldCases held) {
        this.bench = bench;
        this.held = held;
    }

    /** Notes for each case that varies its other ways to fail or pass. */
    public static void note(Bench bench, HeldCases held) {
        Variations variations = new Variations(bench, held);
        List<Case> cases = held.violating().stream()
                .map(Judged::result)
                .filter(result -> !fails(result, Outcome.How.HANG))
                .filter(result ->
                        !fails(result, Outcome.How.CRASH) || (result.subject().ranks() == 1 && bench.isForking()))
                .map(CaseResult::subject)
                .collect(Collectors.toCollection(ArrayList::new));
        for (int launch = 0; launch < LAUNCHES; launch++) {
            Collections.reverse(cases);
            variations.runAgain(cases);
        }
    }

    private static boolean fails(CaseResult result, Outcome.How how) {
        return result.observations().stream()
                .flatMap(observation -> observation.failure().stream())
                .anyMatch(failed -> failed.how() == how);
    }

    private void runAgain(List<Case> cases) {
        bench.close();
        // These cases all fail, so what one does to the next says nothing more about the library.
        Scheduler scheduler = new Scheduler(bench, trial -> {});
        cases.stream()
                .collect(Collectors.groupingBy(Case::ranks, TreeMap::new, Collectors.toList()))
                .values()
                .forEach(some -> scheduler.run(
                        differing(some), batch -> batch.forEach(judged -> held.ranAgain(judged.result()))));
    }

    /** Most cases fail as before, and need no care that others might have damaged them. */
    private List<Case> differing(List<Case> cases) {
        return bench.together(cases).stream()
                .filter(trial -> !trial.repeats(held.get(trial.subject().id())))
                .map(trial -> trial.judged().result())
                .filter(again -> !WrongAnswers.of(again)
                        .equals(WrongAnswers.of(held.resultOf(again.subject().id()))))
                .map(CaseResult::subject)
                .toList();
    }
}
