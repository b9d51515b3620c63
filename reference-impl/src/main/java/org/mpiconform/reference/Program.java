package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a type map in order, as a loop program for a {@link Cursor}. Loop bodies are shared rather than
 * inlined, so a program is never longer than the arguments of the constructor that made it.
 */
final class Program {
    private final Step[] steps;
    private final long[] bytesBefore;
    private final Tally tally;
    private final @Nullable Spacing spacing;
    private final int depth;

    private Program(List<Step> steps) {
        this.steps = steps.toArray(Step[]::new);
        this.bytesBefore = new long[steps.size()];
        Tally sum = Tally.ZERO;
        Spacing soFar = null;
        int deepestBody = 0;
        for (int i = 0; i < bytesBefore.length; i++) {
            Step step = steps.get(i);
            bytesBefore[i] = sum.bytes().longValue();
            sum = sum.plus(step.tally());
            soFar = soFar == null ? step.spacing() : soFar.then(step.spacing());
            if (step instanceof Step.Loop loop) {
                deepestBody = Math.max(deepestBody, loop.body().depth);
            }
        }
        this.tally = sum;
        this.spacing = soFar;
        this.depth = deepestBody + 1;
    }

    static Program of(Element element) {
        return new Program(List.of(new Step.Run(0, element, 1)));
    }

    Step[] steps() {
        return steps;
    }

    Tally tally() {
        return tally;
    }

    Spacing spacing() {
        return Objects.requireNonNull(spacing, "an empty program has no spacing");
    }

    long bytesBefore(int step) {
        return bytesBefore[step];
    }

    int depth() {
        return depth;
    }

    boolean isEmpty() {
        return steps.length == 0;
    }

    /** The most whole elements, from an endless repetition of this program, that measure no more than the limit. */
    Tally prefix(Function<Tally, BigInteger> measure, BigInteger limit) {
        Tally taken = Tally.ZERO;
        Program repeating = isEmpty() ? null : this;
        while (repeating != null) {
            taken = filled(taken, repeating.tally, measure, limit);
            Step[] candidates = repeating.steps;
            // One more whole pass would exceed the limit, so some step ends this scan.
            int next = 0;
            Tally extended = taken.plus(candidates[next].tally());
            while (measure.apply(extended).compareTo(limit) <= 0) {
                taken = extended;
                extended = taken.plus(candidates[++next].tally());
            }
            if (candidates[next] instanceof Step.Run run) {
                taken = filled(taken, Tally.of(run.element()), measure, limit);
            }
            repeating = candidates[next] instanceof Step.Loop loop ? loop.body() : null;
        }
        return taken;
    }

    private static Tally filled(Tally taken, Tally unit, Function<Tally, BigInteger> measure, BigInteger limit) {
        BigInteger room = limit.subtract(measure.apply(taken));
        return taken.plus(unit.times(room.divide(measure.apply(unit))));
    }

    /** Assembles a program, fusing whatever is adjacent in memory so that it moves in one copy. */
    static final class Builder {
        private final List<Step> steps = new ArrayList<>();

        void repeat(Program body, long offset, long count, long stride) {
            if (count == 0 || body.isEmpty()) {
                return;
            }
            Step only = body.steps.length == 1 ? body.steps[0] : null;
            if (only != null && count == 1) {
                append(only.shifted(offset));
            } else if (only instanceof Step.Run run && run.bytes() == stride && count <= Long.MAX_VALUE / stride) {
                append(new Step.Run(offset + run.offset(), run.element(), count * run.count()));
            } else {
                append(new Step.Loop(offset, count, stride, body));
            }
        }

        private void append(Step step) {
            int last = steps.size() - 1;
            if (last >= 0
                    && steps.get(last) instanceof Step.Run before
                    && step instanceof Step.Run after
                    && continues(before, after)) {
                steps.set(last, new Step.Run(before.offset(), before.element(), before.count() + after.count()));
            } else {
                steps.add(step);
            }
        }

        private static boolean continues(Step.Run before, Step.Run after) {
            return before.element().equals(after.element())
                    && before.offset() + before.bytes() == after.offset()
                    && before.bytes() <= Long.MAX_VALUE - after.bytes();
        }

        Program build() {
            return new Program(steps);
        }
    }
}
