package org.mpiconform.model.digest;

import java.util.stream.LongStream;
import org.mpiconform.model.rule.Stop;

/** Writes {@link Spans} as they come, and finds their repetitions. */
public final class SpanFolder {
    private static final int MAX_PAIRS = 1 << 18;
    private static final int MAX_CHUNKS = 1 << 10;
    private static final int LOOKAHEAD = 2 * Spans.HISTORY;
    private static final int RING = 2 * LOOKAHEAD;

    private final long[] gaps = new long[RING];
    private final long[] lengths = new long[RING];
    private final LongStream.Builder pairs = LongStream.builder();
    private int written;
    private long bytes;

    /** The newest stretch, which may still grow, and the end of the one before it. */
    private long low;

    private long high;
    private long previousEnd;

    /** How many stretches have entered the ring, and how many of those are accounted for. */
    private long entered;

    private long folded;

    /** The repetition that may still grow. */
    private int distance;

    private long repeats;

    public void add(long at, long length) {
        if (at != high) {
            enter();
            low = at;
        }
        high = at + length;
        bytes += length;
    }

    private void enter() {
        if (high > low) {
            gaps[slot(entered)] = low - previousEnd;
            lengths[slot(entered++)] = high - low;
            previousEnd = high;
        }
        if (entered - folded == LOOKAHEAD) {
            foldOne();
        }
    }

    private static int slot(long index) {
        return (int) index & (RING - 1);
    }

    private boolean isLike(long index, int back) {
        return gaps[slot(index)] == gaps[slot(index - back)] && lengths[slot(index)] == lengths[slot(index - back)];
    }

    private void foldOne() {
        if (repeats == 0 || !isLike(folded, distance)) {
            endRepetition();
            distance = bestDistance();
        }
        if (distance == 0) {
            write(gaps[slot(folded)], lengths[slot(folded)]);
        } else {
            repeats++;
        }
        folded++;
    }

    /** The distance from which the most stretches repeat; zero if the next is new. */
    private int bestDistance() {
        int best = 0;
        long reach = folded;
        for (int back = 1; back <= Math.min(folded, Spans.HISTORY) && reach < entered; back++) {
            // Most distances fail where the best so far did.
            long end = folded;
            while (end < entered && isLike(reach, back) && isLike(end, back)) {
                end++;
            }
            if (end > reach) {
                best = back;
                reach = end;
            }
        }
        return best;
    }

    private void endRepetition() {
        if (repeats > 0) {
            write(distance, -repeats);
            repeats = 0;
        }
    }

    private void write(long first, long second) {
        if (++written > MAX_PAIRS) {
            throw Stop.unsupported("a large access or file may have " + MAX_PAIRS
                    + " blocks at most that follow no short pattern; use longer or more regular blocks");
        }
        pairs.add(first).add(second);
    }

    /** Ends the list, with chunks as short as a short reply allows. */
    public Spans finish() {
        return finish(bytes <= MAX_CHUNKS ? 1 : 2 * Long.highestOneBit((bytes - 1) / MAX_CHUNKS));
    }

    public Spans finish(long chunk) {
        enter();
        while (folded < entered) {
            foldOne();
        }
        endRepetition();
        return new Spans(chunk, pairs.build().toArray());
    }
}
