package org.mpiconform.model.datatype;

import java.math.BigInteger;

/**
 * What every constructor is made of: {@code count} rows that lie {@code stride} bytes apart, the first at {@code offset},
 * each of {@code length} copies of the old type, one extent apart.
 */
record Block(TypeMap old, BigInteger offset, long count, BigInteger stride, long length) {
    static Block row(TypeMap old, BigInteger offset, long length) {
        return new Block(old, offset, 1, BigInteger.ZERO, length);
    }

    boolean hasCopies() {
        return count > 0 && length > 0;
    }

    BigInteger copies() {
        return BigInteger.valueOf(count).multiply(BigInteger.valueOf(length));
    }

    /** The least and the greatest displacement of a copy. */
    Range origins() {
        return new Range(offset, offset).spreadOver(steps(count, stride)).spreadOver(steps(length, old.extent()));
    }

    private static Range steps(long count, BigInteger step) {
        BigInteger last = step.multiply(BigInteger.valueOf(count - 1));
        return new Range(last.min(BigInteger.ZERO), last.max(BigInteger.ZERO));
    }

    Shape shape() {
        Shape row = Shape.repeat(length, 0, old.extent().longValue(), old.shape());
        return Shape.repeat(count, offset.longValue(), stride.longValue(), row);
    }
}
