package org.mpiconform.adapters.protocol;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

/**
 * When a step counts as hung.
 *
 * @param perStep on the clock
 * @param hanging calls that have already used up that limit. So that each relative of one hang does not cost it again,
 *     they also get a limit of processor time, still a thousand times what a call takes.
 * @param first the rank that gets a head start in each call, with the others following round the ring; empty for none
 * @param slowdown how many times longer than on real hardware a call may take; {@code perStep} allows for it already
 */
public record Limits(Duration perStep, Set<Call> hanging, Haste haste, OptionalInt first, int slowdown) {
    private static final long LAG_MILLIS = 4;
    private static final long BYTES_PER_LIMIT = 1 << 26;
    private static final int RANKS_PER_LIMIT = 4;

    public Limits(Duration perStep, Set<Call> hanging, Haste haste) {
        this(perStep, hanging, haste, OptionalInt.empty(), 1);
    }

    /** The limit on the clock for each step of a script. It grows with the memory that the probe must fill and
     * read, and with the ranks, which spin while they wait and may be many more than the cores. */
    Duration perStep(Script script) {
        return perStep.multipliedBy(1
                + script.most(Plan::touched) / BYTES_PER_LIMIT
                + (script.program().ranks() - 1) / RANKS_PER_LIMIT);
    }

    /** How long a rank holds back once all are ready for a call. */
    long lagMillis(int rank, int ranks) {
        return first.isEmpty() ? 0 : slowdown * LAG_MILLIS * Math.floorMod(rank - first.getAsInt(), ranks);
    }

    /** What the probe may do to save time that a user's program would not. */
    public enum Haste {
        NONE,
        /** Ranks give up the processor often, since a library may spin while it waits for one that shares its core. */
        YIELD,
        /** A local call that divides by zero or meets an illegal instruction is abandoned, and its process goes on. */
        TRAP
    }

    /** For a case that runs as a user's own program would. */
    public static Limits plain(Duration perStep) {
        return new Limits(perStep, Set.of(), Haste.NONE);
    }

    private static final long MILLIS_ALONE = 30;
    private static final long MILLIS_AFTER_FAILURE = 60;

    /** A rank spins while it waits for another, which may not be running. */
    private static final long MILLIS_WITH_OTHERS = 150;

    /** What a call on small numbers may spin before it is made to nap, as a part of the limit on the clock. */
    private static final int PARTS = 16;

    private static final long SMALL = 1 << 16;

    private static final long BYTES_PER_MILLI = 500;

    /** Zero for no limit. If it is negative, the call goes on after that long, but mostly asleep. */
    long processorMillis(Script script, int index) {
        Call call = script.program().steps().get(index).call();
        long largest =
                call.usesFile() || call.usesWindow() || call.isCollective() ? largestIn(script.program()) : SMALL;
        if (call.result() == Sort.WINDOW && largest > Integer.MAX_VALUE) {
            // A library that fills gigabytes is stopped before it has them. That is never held against it.
            return 2 * perStep.toMillis() / PARTS;
        }
        if (!hanging.contains(call)) {
            return largest < SMALL ? -perStep.toMillis() / PARTS : 0;
        }
        long bytes = script.plans().getOrDefault(index, List.of()).stream()
                .mapToLong(plan -> plan.room()
                        + plan.source().span().length()
                        + plan.destination().span().length())
                .sum();
        return slowdown
                * ((script.program().ranks() == 1 ? MILLIS_ALONE : MILLIS_WITH_OTHERS) + bytes / BYTES_PER_MILLI);
    }

    /** How long a rank waits for the others once its own call has failed, since in a collective they may wait for ever. */
    long millisAfterFailure(Call call) {
        return call.isCollective() || call.result() == Sort.COMM ? slowdown * MILLIS_AFTER_FAILURE : 0;
    }

    private static long largestIn(Program program) {
        long largest = 0;
        for (Step step : program.steps()) {
            for (List<Value> arguments : step.arguments()) {
                largest = Math.max(largest, largestIn(arguments));
            }
        }
        return largest;
    }

    private static long largestIn(List<Value> values) {
        long largest = 0;
        for (Value value : values) {
            largest = Math.max(
                    largest,
                    value instanceof Value.Num number
                            ? Math.abs(number.value())
                            : value instanceof Value.Items list ? largestIn(list.items()) : 0);
        }
        return largest;
    }
}
