package org.mpiconform.reference;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Program} on an explicit stack, stopping at each run of adjacent elements. */
final class Cursor {
    private final Program program;
    private final Frame[] frames;
    private int top = -1;
    private long displacement;

    Cursor(Program program) {
        this.program = program;
        frames = new Frame[program.depth()];
        Arrays.setAll(frames, level -> new Frame());
        if (!program.isEmpty()) {
            push(program, 0, 1, 0);
        }
    }

    /** The next run, or null after the last. */
    Step.@Nullable Run next() {
        while (top >= 0) {
            Frame frame = frames[top];
            if (frame.next == frame.steps.length) {
                if (--frame.passesLeft == 0) {
                    top--;
                    continue;
                }
                frame.base += frame.stride;
                frame.next = 0;
            }
            Step step = frame.steps[frame.next++];
            if (step instanceof Step.Run run) {
                displacement = frame.base + run.offset();
                return run;
            }
            Step.Loop loop = (Step.Loop) step;
            push(loop.body(), frame.base + loop.offset(), loop.count(), loop.stride());
        }
        return null;
    }

    /**
     * Moves a new cursor so that its next run is the last one that starts on the way to a goal, leaping over steps and
     * passes without visiting them. Returns how many bytes of data it passed.
     */
    long leapTowards(Goal goal) {
        Program body = program;
        long passed = 0;
        while (true) {
            Frame frame = frames[top];
            frame.next = lastStep(goal, body, passed, frame.base);
            passed += body.bytesBefore(frame.next);
            if (!(frame.steps[frame.next] instanceof Step.Loop loop)) {
                return passed;
            }
            frame.next++;
            body = loop.body();
            long passes = lastPass(goal, loop, passed, frame.base);
            passed += passes * body.tally().bytes().longValue();
            push(body, frame.base + loop.offset() + passes * loop.stride(), loop.count() - passes, loop.stride());
        }
    }

    private static int lastStep(Goal goal, Program body, long passed, long base) {
        Step[] steps = body.steps();
        return (int) Leaps.furthest(
                steps.length - 1L,
                i -> goal.isOnTheWay(passed + body.bytesBefore((int) i), base + steps[(int) i].first()));
    }

    private static long lastPass(Goal goal, Step.Loop loop, long passed, long base) {
        long bytesPerPass = loop.body().tally().bytes().longValue();
        long first = base + loop.first();
        return Leaps.furthest(
                loop.count() - 1, pass -> goal.isOnTheWay(passed + pass * bytesPerPass, first + pass * loop.stride()));
    }

    /** Where the latest run starts, relative to the start of the buffer. */
    long displacement() {
        return displacement;
    }

    private void push(Program body, long base, long passes, long stride) {
        Frame frame = frames[++top];
        frame.steps = body.steps();
        frame.next = 0;
        frame.base = base;
        frame.passesLeft = passes;
        frame.stride = stride;
    }

    /** A place in a type map, which can be named by the data before it or by its displacement. */
    @FunctionalInterface
    interface Goal {
        /** Whether an entry is not past the goal. It has to be true up to some entry, and false from there on. */
        boolean isOnTheWay(long dataBefore, long displacement);
    }

    private static final class Frame {
        private Step[] steps = {};
        private int next;
        private long base;
        private long passesLeft;
        private long stride;
    }
}
