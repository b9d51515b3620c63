package org.mpiconform.model.rule;

import java.util.List;
import org.mpiconform.model.call.Plan;

/**
 * How much data a call may move. That is a limit of a run, and no rule of the standard.
 *
 * @param large whether the run allows more than the usual amount
 * @param memory the bytes that all ranks together can have
 */
public record Capacity(boolean large, long memory) {
    public static final Capacity USUAL = new Capacity(false, Long.MAX_VALUE);

    /** For what is only explained, printed or judged again. */
    public static final Capacity UNLIMITED = new Capacity(true, Long.MAX_VALUE);

    private static final long USUAL_DATA = 1 << 28;
    private static final long USUAL_TOUCHED = 1 << 30;
    private static final int MIB = 20;

    void requireDisk(long bytes) {
        if (!large && bytes > USUAL_TOUCHED) {
            throw Stop.unsupported("a write that touches more than " + (USUAL_TOUCHED >> MIB)
                    + " MiB of a file on a rank needs run --large");
        }
    }

    /** {@code plans} are those of the ranks so far, the newest last. */
    void require(List<Plan> plans) {
        Plan plan = plans.get(plans.size() - 1);
        if (!large && plan.data() > USUAL_DATA) {
            throw Stop.unsupported(
                    "a call that moves more than " + (USUAL_DATA >> MIB) + " MiB on a rank needs run --large");
        }
        if (!large && plan.touched() > USUAL_TOUCHED) {
            throw Stop.unsupported(
                    "buffers that touch more than " + (USUAL_TOUCHED >> MIB) + " MiB on a rank need run --large");
        }
        long needed = 0;
        for (Plan each : plans) {
            // A library may make a copy of the data.
            needed += each.touched() + each.data();
        }
        if (needed > memory) {
            throw Stop.unsupported(
                    "the ranks need more than the " + (memory >> MIB) + " MiB of memory that this machine can spare");
        }
    }
}
