package org.mpiconform.runner.bench;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Step;
import org.mpiconform.results.Observation;

/**
 * The calls and features of the cases whose crash the probe has trapped. A library that divides by a field which it has
 * not set crashes in a new process, and gets through where an earlier type has left a value.
 */
final class TrappedCrashes {
    private final Map<Call, Set<List<Feature>>> seen = new EnumMap<>(Call.class);

    void note(Trial trial) {
        if (trial.died() && !trial.lostItsProcess()) {
            for (Observation violation : trial.judged().violations()) {
                if (Symptom.of(violation).isCrash()) {
                    seen.computeIfAbsent(violation.step().call(), call -> new HashSet<>())
                            .add(features(trial.job()));
                }
            }
        }
    }

    /** Whether a case that did not crash has the call and the very features of one that did. */
    boolean resemble(Trial trial) {
        if (!trial.died()) {
            for (Step step : trial.job().script().program().steps()) {
                Set<List<Feature>> crashed = seen.get(step.call());
                if (crashed != null && crashed.contains(features(trial.job()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Feature> features(Job job) {
        return Features.of(job.script().program(), job.traces());
    }
}
