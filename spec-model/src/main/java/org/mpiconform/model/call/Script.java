package org.mpiconform.model.call;

import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * A program made ready for a probe.
 *
 * @param length how many steps are run before the last one, which cleans up
 * @param plans for each step that moves data, the plan of each rank
 */
public record Script(Program program, int length, Map<Integer, List<Plan>> plans) {
    /** The most that a measure of plans comes to on all ranks together, in any one step. */
    public long most(ToLongFunction<Plan> measure) {
        long most = 0;
        for (List<Plan> ranks : plans.values()) {
            long sum = 0;
            for (Plan plan : ranks) {
                sum += measure.applyAsLong(plan);
            }
            most = Math.max(most, sum);
        }
        return most;
    }
}
