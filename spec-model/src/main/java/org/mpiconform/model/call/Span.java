package org.mpiconform.model.call;

/** The bytes from {@code low} up to but not including {@code high}, counted from the start of a buffer. */
public record Span(long low, long high) {
    public static final Span NONE = new Span(0, 0);

    public long length() {
        return high - low;
    }

    public Span union(Span other) {
        return new Span(Math.min(low, other.low), Math.max(high, other.high));
    }

    public boolean overlaps(Span other) {
        return low < other.high && other.low < high;
    }
}
