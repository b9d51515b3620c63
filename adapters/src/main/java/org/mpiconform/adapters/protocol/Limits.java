package org.mpiconform.adapters.protocol;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Script;

/**
 * When a step counts as hung.
 *
 * @param perStep on the clock
 * @param hanging calls that have already used up that limit. So that each relative of one hang does not cost it again,
 *     they also get a limit of processor time, still a thousand times what a call takes.
 * @param yielding whether ranks are made to give up the processor often, since a library may spin while it waits for one
 *     that shares its core
 */
public record Limits(Duration perStep, Set<Call> hanging, boolean yielding) {
    /** For a case that runs as a user's own program would. */
    public static Limits plain(Duration perStep) {
        return new Limits(perStep, Set.of(), false);
    }

    private static final long MILLIS_ALONE = 30;

    /** A rank spins while it waits for another, which may not be running. */
    private static final long MILLIS_WITH_OTHERS = 150;

    private static final long BYTES_PER_MILLI = 500;

    /** Zero for no limit. */
    long processorMillis(Script script, int index) {
        if (!hanging.contains(script.program().steps().get(index).call())) {
            return 0;
        }
        long bytes = script.plans().getOrDefault(index, List.of()).stream()
                .mapToLong(plan ->
                        plan.room() + plan.widest() + plan.destination().span().length())
                .sum();
        return (script.program().ranks() == 1 ? MILLIS_ALONE : MILLIS_WITH_OTHERS) + bytes / BYTES_PER_MILLI;
    }
}
