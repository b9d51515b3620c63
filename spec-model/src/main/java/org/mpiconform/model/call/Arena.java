package org.mpiconform.model.call;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The memory behind one buffer.
 *
 * @param absolute whether the buffer is {@code MPI_BOTTOM}, so that the span is counted from the anchor of addresses
 * @param stretches the parts of the span that a probe fills and reads, in rising order. Of a long span with few entries
 *     the rest is only reserved.
 */
public record Arena(Span span, boolean absolute, List<Span> stretches) {
    public static final Arena NONE = new Arena(Span.NONE, false);

    /** Nearer stretches share pages, and are one. */
    private static final long PAGE = 4096;

    public Arena(Span span, boolean absolute) {
        this(span, absolute, List.of(span));
    }

    /** Adds a stretch to those that start before it. */
    public static void append(List<Span> stretches, Span next) {
        int last = stretches.size() - 1;
        if (last >= 0 && next.low() - stretches.get(last).high() <= PAGE) {
            stretches.set(last, stretches.get(last).union(next));
        } else {
            stretches.add(next);
        }
    }

    public boolean isSparse() {
        return !stretches.equals(List.of(span));
    }

    /** About how much memory it takes. */
    public long touched() {
        return stretches.stream().mapToLong(stretch -> stretch.length() + PAGE).sum();
    }

    public Arena union(Arena other) {
        if (!isSparse() && !other.isSparse()) {
            return new Arena(span.union(other.span), absolute);
        }
        List<Span> merged = new ArrayList<>();
        Stream.concat(stretches.stream(), other.stretches.stream())
                .sorted(Comparator.comparingLong(Span::low))
                .forEach(stretch -> append(merged, stretch));
        return new Arena(span.union(other.span), absolute, merged);
    }
}
