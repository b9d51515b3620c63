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
     * Moves a new cursor, without visiting what lies between, so that its next run holds the given byte of the data.
     * Returns how far into that run the byte is.
     */
    long skipTo(long dataByte) {
        Program body = program;
        long left = dataByte;
        while (true) {
            Frame frame = frames[top];
            frame.next = body.stepHolding(left);
            left -= body.bytesBefore(frame.next);
            if (!(frame.steps[frame.next] instanceof Step.Loop loop)) {
                return left;
            }
            frame.next++;
            body = loop.body();
            long bytesPerPass = body.tally().bytes().longValue();
            long passes = left / bytesPerPass;
            left %= bytesPerPass;
            push(body, frame.base + loop.offset() + passes * loop.stride(), loop.count() - passes, loop.stride());
        }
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

    private static final class Frame {
        private Step[] steps = {};
        private int next;
        private long base;
        private long passesLeft;
        private long stride;
    }
}
