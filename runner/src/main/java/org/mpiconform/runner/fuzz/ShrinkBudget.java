package org.mpiconform.runner.fuzz;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.triage.Findings;

/**
 * Chooses which failures to shrink, since one costs as much as a hundred cases. A new symptom always is; then come the
 * failures that no finding could explain; and what effort is left goes to the rest, behind which a second cause may hide.
 */
final class ShrinkBudget {
    /** Effort is counted in cases, so that the choices do not depend on the machine. */
    private static final long FIRST_EFFORT = 30_000;

    private static final int CASES_PER_EFFORT = 40;
    private static final int DEATH_EFFORT = 10;
    private static final int LAUNCH_EFFORT = 600;
    /** For going through a case's simplifications, most of which are known and so are not run. */
    private static final int SEARCH_EFFORT = 25;

    private static final int MOST_REMEMBERED = 100_000;

    private final Map<Symptom, List<Trigger>> explained = new HashMap<>();
    private final Set<Integer> shrunk = new HashSet<>();
    private long spent;

    void note(Findings.Pattern pattern) {
        explained
                .computeIfAbsent(pattern.symptom(), key -> new ArrayList<>())
                .add(pattern.trigger().roughly());
    }

    /** Does some work, and counts what it has cost the bench. */
    void spend(Bench bench, Runnable work) {
        long before = effort(bench);
        work.run();
        spent += effort(bench) - before;
    }

    private static long effort(Bench bench) {
        return bench.casesRun() + DEATH_EFFORT * bench.deaths() + LAUNCH_EFFORT * bench.launchesOfSeveral();
    }

    boolean isNew(Set<Symptom> symptoms) {
        return !explained.keySet().containsAll(symptoms);
    }

    boolean wants(Set<Symptom> symptoms, Supplier<List<Feature>> featuresOfCase, long judged) {
        long left = FIRST_EFFORT + judged / CASES_PER_EFFORT - spent;
        boolean news = isNew(symptoms);
        if (!news && left < -FIRST_EFFORT) {
            return false;
        }
        List<Feature> features = featuresOfCase.get();
        symptoms.forEach(symptom -> explained.putIfAbsent(symptom, new ArrayList<>()));
        boolean unexplained = symptoms.stream()
                .anyMatch(symptom -> explained.getOrDefault(symptom, List.of()).stream()
                        .noneMatch(known -> known.isMetBy(features)));
        if (shrunk.size() > MOST_REMEMBERED) {
            shrunk.clear();
        }
        boolean wanted = (news || unexplained || left > 0) && shrunk.add(Objects.hash(symptoms, features));
        spent += wanted ? SEARCH_EFFORT : 0;
        return wanted;
    }
}
