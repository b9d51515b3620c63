package org.mpiconform.runner.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;

/**
 * What some traces allow, laid out flat. By the time a case's replies come, its traces have left the processor's cache,
 * and walking them costs nearly as much as making them did.
 */
public final class AnswerKey {
    private static final AnswerKey NONE = new AnswerKey(0, 0, 0, null);

    private final int ranks;

    /** For each step and rank, where its outputs start in {@code allowed}. */
    private final int[] starts;

    /** For each step and rank, how one of its outputs limits another. */
    private final Answer.@Nullable Limit[] limits;

    private final Allowed[] allowed;

    /** For each of those, the ends of a range of numbers that it admits. */
    private final long[] sure;

    /** The key of the next trace. A chain ends with {@link #NONE}. */
    private final @Nullable AnswerKey other;

    private AnswerKey(int steps, int ranks, int outputs, @Nullable AnswerKey other) {
        this.ranks = ranks;
        this.starts = new int[steps * ranks];
        this.limits = new Answer.Limit[steps * ranks];
        this.sure = new long[2 * outputs];
        this.allowed = new Allowed[outputs];
        this.other = other;
    }

    public static AnswerKey of(List<Trace> traces) {
        AnswerKey key = NONE;
        for (int i = traces.size() - 1; i >= 0; i--) {
            key = traces.get(i).stop().isEmpty() ? of(traces.get(i).answers(), key) : key;
        }
        return key;
    }

    private static AnswerKey of(List<List<Answer>> steps, AnswerKey other) {
        int ranks = steps.get(0).size();
        int outputs = 0;
        for (List<Answer> step : steps) {
            for (Answer answer : step) {
                if (answer.mustRaise()) {
                    return other;
                }
                outputs += answer.outputs().size();
            }
        }
        AnswerKey key = new AnswerKey(steps.size(), ranks, outputs, other);
        int cell = 0;
        int slot = 0;
        for (List<Answer> step : steps) {
            for (Answer answer : step) {
                key.starts[cell] = slot;
                key.limits[cell++] = answer.limit();
                List<Allowed> each = answer.outputs();
                for (int i = 0; i < each.size(); i++, slot++) {
                    Allowed output = each.get(i);
                    key.allowed[slot] = output;
                    key.sure[2 * slot] = output.leastForSure();
                    key.sure[2 * slot + 1] = output.mostForSure();
                }
            }
        }
        return key;
    }

    /** Whether all ranks got through and one trace allows all they said, so that there can be no violation. */
    public boolean acquits(Outcomes outcomes) {
        return other != null && (allows(outcomes) || other.acquits(outcomes));
    }

    private boolean admits(int slot, Value seen) {
        return (seen instanceof Value.Num number
                        && number.value() >= sure[2 * slot]
                        && number.value() <= sure[2 * slot + 1])
                || allowed[slot].admits(seen);
    }

    private boolean allows(Outcomes outcomes) {
        int cell = 0;
        for (int step = 0; cell < starts.length; step++) {
            for (int rank = 0; rank < ranks; rank++, cell++) {
                if (!(outcomes.of(step, rank).orElse(null) instanceof Outcome.Returned returned)) {
                    return false;
                }
                List<Value> seen = returned.outputs();
                Answer.Limit limit = limits[cell];
                for (int i = 0, slot = starts[cell]; i < seen.size(); i++, slot++) {
                    boolean admitted = (limit != null && limit.output() == i)
                            ? limit.given(seen, allowed[slot]).admits(seen.get(i))
                            : admits(slot, seen.get(i));
                    if (!admitted) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
