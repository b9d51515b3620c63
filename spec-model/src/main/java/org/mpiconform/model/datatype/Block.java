package org.mpiconform.model.datatype;

import org.mpiconform.model.call.Whole;

/**
 * What every constructor is made of: {@code count} rows that lie {@code stride} bytes apart, the first at {@code offset},
 * each of {@code length} copies of the old type, one extent apart.
 */
record Block(TypeMap old, Whole offset, long count, Whole stride, long length) {
    static Block row(TypeMap old, Whole offset, long length) {
        return new Block(old, offset, 1, Whole.ZERO, length);
    }

    boolean hasCopies() {
        return count > 0 && length > 0;
    }

    Copies copies() {
        Range rows = spread(new Range(offset, offset), count, stride);
        return new Copies(old, Whole.of(count).multiply(length), spread(rows, length, old.extent()));
    }

    private static Range spread(Range range, long count, Whole step) {
        if (count <= 1) {
            return range;
        }
        Whole last = step.multiply(count - 1);
        return last.signum() < 0
                ? new Range(range.low().add(last), range.high())
                : new Range(range.low(), range.high().add(last));
    }

    Shape shape() {
        Shape row = Shape.repeat(length, 0, old.extent().longValue(), old.shape());
        return Shape.repeat(count, offset.longValue(), stride.longValue(), row);
    }
}
