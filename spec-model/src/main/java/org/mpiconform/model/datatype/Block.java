package org.mpiconform.model.datatype;

import java.math.BigInteger;

/**
 * What every constructor is made of: {@code count} rows that lie {@code stride} bytes apart, the first at {@code offset},
 * each of {@code length} copies of the old type, one extent apart.
 *
 * @param origins the least and the greatest displacement of a copy
 */
record Block(TypeMap old, BigInteger offset, long count, BigInteger stride, long length, Range origins) {
    Block(TypeMap old, BigInteger offset, long count, BigInteger stride, long length) {
        this(
                old,
                offset,
                count,
                stride,
                length,
                spread(spread(new Range(offset, offset), count, stride), length, old.extent()));
    }

    static Block row(TypeMap old, BigInteger offset, long length) {
        return new Block(old, offset, 1, BigInteger.ZERO, length);
    }

    boolean hasCopies() {
        return count > 0 && length > 0;
    }

    BigInteger copies() {
        return BigInteger.valueOf(count).multiply(BigInteger.valueOf(length));
    }

    private static Range spread(Range range, long count, BigInteger step) {
        if (count <= 1) {
            return range;
        }
        BigInteger last = step.multiply(BigInteger.valueOf(count - 1));
        return last.signum() < 0
                ? new Range(range.low().add(last), range.high())
                : new Range(range.low(), range.high().add(last));
    }

    Shape shape() {
        Shape row = Shape.repeat(length, 0, old.extent().longValue(), old.shape());
        return Shape.repeat(count, offset.longValue(), stride.longValue(), row);
    }
}
