package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.cases.Case;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.reports.results.CaseResult;
import org.mpiconform.reports.results.Finding;
import org.mpiconform.reports.results.WrongAnswers;
import org.mpiconform.runner.judge.Judged;

/**
 * Finds the failures that differ from run to run, by running failing cases again in new launches, where addresses and
 * the contents of fresh memory are different. A death costs a process, so of those only a few for each finding are tried.
 */
final class Variations {
    private static final int LAUNCHES = 2;
    private static final int DEATHS_PER_FINDING = 4;

    private final Bench bench;
    private final Map<String, Judged> accused;
    private final Map<String, List<WrongAnswers>> otherRuns = new HashMap<>();

    private Variations(Bench bench, Map<String, Judged> accused) {
        this.bench = bench;
        this.accused = accused;
    }

    /** For each case that varies, its other ways to fail or pass. */
    static Map<String, List<WrongAnswers>> among(Bench bench, Map<String, Judged> accused, List<Finding> findings) {
        Variations variations = new Variations(bench, accused);
        List<Case> cases = variations.sample(findings);
        for (int launch = 0; launch < LAUNCHES; launch++) {
            Collections.reverse(cases);
            variations.runAgain(cases);
        }
        return variations.otherRuns;
    }

    private CaseResult first(String id) {
        return Objects.requireNonNull(accused.get(id)).result();
    }

    private List<Case> sample(List<Finding> findings) {
        Set<String> ids = new LinkedHashSet<>();
        for (Finding finding : findings) {
            List<String> deaths = new ArrayList<>();
            for (String id : finding.cases()) {
                if (fails(id, Outcome.How.CRASH) && first(id).subject().ranks() == 1 && bench.isForking()) {
                    deaths.add(id);
                } else if (!fails(id, Outcome.How.CRASH) && !fails(id, Outcome.How.HANG)) {
                    ids.add(id);
                }
            }
            int tried = Math.min(deaths.size(), DEATHS_PER_FINDING);
            IntStream.range(0, tried).forEach(i -> ids.add(deaths.get(i * deaths.size() / tried)));
            if (finding.cases().stream().noneMatch(ids::contains)) {
                finding.cases().stream()
                        .filter(id -> !fails(id, Outcome.How.HANG))
                        .limit(1)
                        .forEach(ids::add);
            }
        }
        return ids.stream().map(id -> first(id).subject()).collect(Collectors.toCollection(ArrayList::new));
    }

    private boolean fails(String id, Outcome.How how) {
        return first(id).observations().stream()
                .flatMap(observation -> observation.failure().stream())
                .anyMatch(failed -> failed.how() == how);
    }

    private void runAgain(List<Case> cases) {
        bench.close();
        Scheduler scheduler = new Scheduler(bench);
        cases.stream()
                .collect(Collectors.groupingBy(Case::ranks, TreeMap::new, Collectors.toList()))
                .values()
                .forEach(some ->
                        scheduler.run(differing(some), batch -> batch.forEach(judged -> compare(judged.result()))));
    }

    /** Most cases fail as before, and need no care that others might have damaged them. */
    private List<Case> differing(List<Case> cases) {
        return bench.together(cases).stream()
                .filter(trial -> !trial.repeats(
                        Objects.requireNonNull(accused.get(trial.subject().id()))))
                .map(trial -> trial.judged().result())
                .filter(again -> !WrongAnswers.of(again)
                        .equals(WrongAnswers.of(first(again.subject().id()))))
                .map(CaseResult::subject)
                .toList();
    }

    private void compare(CaseResult again) {
        String id = again.subject().id();
        WrongAnswers answers = WrongAnswers.of(again);
        if (again.trouble().isEmpty()
                && !answers.equals(WrongAnswers.of(first(id)))
                && !otherRuns.getOrDefault(id, List.of()).contains(answers)) {
            otherRuns.computeIfAbsent(id, key -> new ArrayList<>()).add(answers);
        }
    }
}
