package org.mpiconform.gate;

import java.util.List;
import java.util.stream.Collectors;
import org.mpiconform.cases.catalogue.Revisions;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedObservation;

/** Tells a change in a case that is due to this release's rules from one that is due to the library. */
final class NewerRules {
    /** Since then the ranks of a race start in each order, and a reading excuses only a library that follows it. */
    private static final int ORDERS_AND_READINGS = 2;

    private NewerRules() {}

    /** Whether a case departs from what was pinned by an earlier revision only where the rules have changed since. */
    static boolean explain(RecordedCase result, Pin pin, int revision) {
        // An earlier revision recorded whichever answers of a race came first, so it knows nothing of the others.
        if (revision < ORDERS_AND_READINGS
                && isRace(result)
                && (result.observations().stream()
                                .allMatch(each -> each.failure().isEmpty())
                        || result.reruns().otherRuns().stream().anyMatch(pin::admits))) {
            return true;
        }
        List<RecordedObservation> all = result.observations();
        return all.stream()
                .filter(each -> since(each) > revision)
                .findFirst()
                .filter(first -> {
                    List<RecordedObservation> before = all.stream()
                            .takeWhile(each -> !each.path().equals(first.path()))
                            .toList();
                    return pin.habit() != Pin.Habit.STEADY
                            || pin.at(before.stream()
                                            .map(RecordedObservation::path)
                                            .collect(Collectors.toSet()))
                                    .admits(WrongAnswers.of(before.stream()
                                            .filter(each -> each.verdict() == Verdict.VIOLATION)
                                            .toList()));
                })
                .isPresent();
    }

    private static int since(RecordedObservation observation) {
        boolean byOwnReading = observation.verdict() == Verdict.VIOLATION
                && !observation.readings().isEmpty();
        return observation.clauses().stream()
                .flatMap(id -> Clause.withId(id).stream())
                .mapToInt(Clause::since)
                .reduce(byOwnReading ? ORDERS_AND_READINGS : Revisions.FIRST, Math::max);
    }

    private static boolean isRace(RecordedCase result) {
        return result.observations().stream()
                .anyMatch(each -> each.rank() > 0 && each.call().matches("file_i?(read|write)_shared(_c)?"));
    }
}
