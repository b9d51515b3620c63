package org.mpiconform.model.datatype;

import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Whole;

/** A lower and an upper bound. Markers can put the upper one below the lower. */
public record Range(Whole low, Whole high) {
    static final Range ZERO = new Range(Whole.ZERO, Whole.ZERO);

    static Range of(Whole low, Whole extent) {
        return new Range(low, low.add(extent));
    }

    public Whole extent() {
        return high.subtract(low);
    }

    /** The bounds of all copies of this range whose origins span {@code origins}. */
    Range spreadOver(Range origins) {
        return new Range(low.add(origins.low), high.add(origins.high));
    }

    Range with(@Nullable Range other) {
        return other == null ? this : new Range(low.min(other.low), high.max(other.high));
    }

    /** Adds the epsilon of 5.1.6. */
    Range paddedTo(int alignment) {
        // Every alignment divides 2^64, so the low bits decide.
        long epsilon = (low.longValue() - high.longValue()) & (alignment - 1);
        return epsilon == 0 ? this : new Range(low, high.add(Whole.of(epsilon)));
    }

    boolean fits(int bits) {
        int widest = Math.max(low.bitLength(), high.bitLength());
        return widest + 1 < bits || (widest < bits && extent().bitLength() < bits);
    }

    /** The one that a record is given goes through method handles, which are slow until they are compiled. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Range that && low.equals(that.low) && high.equals(that.high));
    }

    @Override
    public int hashCode() {
        return 31 * low.hashCode() + high.hashCode();
    }
}
