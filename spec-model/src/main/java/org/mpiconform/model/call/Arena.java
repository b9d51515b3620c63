package org.mpiconform.model.call;

/**
 * The memory behind one buffer.
 *
 * @param absolute whether the buffer is {@code MPI_BOTTOM}, so that the span is counted from the anchor of addresses
 */
public record Arena(Span span, boolean absolute) {
    public static final Arena NONE = new Arena(Span.NONE, false);

    Arena union(Arena other) {
        return new Arena(span.union(other.span), absolute);
    }
}
