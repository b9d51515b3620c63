package org.mpiconform.model.digest;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Value;

/**
 * Stretches of bytes in some order, written as {@code [chunk, gap, length, gap, length...]}. A gap counts from the end
 * of the stretch before, or from zero. A pair {@code k, -n} stands for {@code n} more pairs, each like the one {@code k}
 * before it.
 */
public final class Spans {
    /** How far back a repetition may reach. */
    static final int HISTORY = 1 << 10;

    /** Receives stretches; returns whether it wants more. */
    public interface Visitor {
        boolean visit(long at, long length);
    }

    private final long chunk;
    private final long[] pairs;

    Spans(long chunk, long[] pairs) {
        this.chunk = chunk;
        this.pairs = pairs;
    }

    public static Spans of(Value list) {
        long[] numbers = ((Value.Items) list)
                .items().stream().mapToLong(item -> ((Value.Num) item).value()).toArray();
        return new Spans(numbers[0], Arrays.copyOfRange(numbers, 1, numbers.length));
    }

    Value value() {
        return Value.numbers(
                LongStream.concat(LongStream.of(chunk), Arrays.stream(pairs)).toArray());
    }

    /** How many of the bytes go into one digest. */
    public long chunk() {
        return chunk;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Spans that && chunk == that.chunk && Arrays.equals(pairs, that.pairs);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(pairs);
    }

    public void forEach(Visitor visitor) {
        long[] gaps = new long[HISTORY];
        long[] lengths = new long[HISTORY];
        long end = 0;
        int next = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            boolean repeats = pairs[i + 1] < 0;
            for (long left = repeats ? -pairs[i + 1] : 1; left > 0; left--) {
                int earlier = (int) (next - pairs[i]) & (HISTORY - 1);
                gaps[next] = repeats ? gaps[earlier] : pairs[i];
                lengths[next] = repeats ? lengths[earlier] : pairs[i + 1];
                if (!visitor.visit(end + gaps[next], lengths[next])) {
                    return;
                }
                end += gaps[next] + lengths[next];
                next = (next + 1) & (HISTORY - 1);
            }
        }
    }
}
