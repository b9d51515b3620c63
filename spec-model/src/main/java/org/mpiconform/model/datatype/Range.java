package org.mpiconform.model.datatype;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A lower and an upper bound. Markers can put the upper one below the lower. */
public record Range(BigInteger low, BigInteger high) {
    static final Range ZERO = new Range(BigInteger.ZERO, BigInteger.ZERO);

    static Range of(BigInteger low, BigInteger extent) {
        return new Range(low, low.add(extent));
    }

    public BigInteger extent() {
        return high.subtract(low);
    }

    /** The bounds of all copies of this range whose origins span {@code origins}. */
    Range spreadOver(Range origins) {
        return origins.equals(ZERO) ? this : new Range(low.add(origins.low), high.add(origins.high));
    }

    Range with(@Nullable Range other) {
        return other == null ? this : new Range(low.min(other.low), high.max(other.high));
    }

    /** Adds the epsilon of 5.1.6. */
    Range paddedTo(int alignment) {
        // Every alignment divides 2^64, so the low bits decide.
        long epsilon = Math.floorMod(low.longValue() - high.longValue(), alignment);
        return epsilon == 0 ? this : new Range(low, high.add(BigInteger.valueOf(epsilon)));
    }

    boolean fits(int bits) {
        int widest = Math.max(low.bitLength(), high.bitLength());
        return widest + 1 < bits || (widest < bits && extent().bitLength() < bits);
    }
}
