package org.mpiconform.model.call;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An integer of any size. The standard's formulas must not overflow, yet nearly all their numbers are small, and a
 * {@link BigInteger} for each would make the model several times slower.
 */
public final class Whole implements Comparable<Whole> {
    public static final Whole ZERO = of(0);
    public static final Whole ONE = of(1);

    /** The number, or its lowest 64 bits. */
    private final long low;

    /** Null exactly if {@code low} is the number. */
    private final @Nullable BigInteger big;

    private Whole(long low, @Nullable BigInteger big) {
        this.low = low;
        this.big = big;
    }

    public static Whole of(long number) {
        return new Whole(number, null);
    }

    public static Whole of(BigInteger number) {
        return new Whole(number.longValue(), number.bitLength() < Long.SIZE ? null : number);
    }

    public BigInteger toBigInteger() {
        return big == null ? BigInteger.valueOf(low) : big;
    }

    public Whole add(Whole other) {
        long sum = low + other.low;
        return big == null && other.big == null && ((low ^ sum) & (other.low ^ sum)) >= 0
                ? of(sum)
                : of(toBigInteger().add(other.toBigInteger()));
    }

    public Whole subtract(Whole other) {
        long difference = low - other.low;
        return big == null && other.big == null && ((low ^ other.low) & (low ^ difference)) >= 0
                ? of(difference)
                : of(toBigInteger().subtract(other.toBigInteger()));
    }

    public Whole multiply(long factor) {
        long product = low * factor;
        return big == null && Math.multiplyHigh(low, factor) == product >> (Long.SIZE - 1)
                ? of(product)
                : of(toBigInteger().multiply(BigInteger.valueOf(factor)));
    }

    public Whole multiply(Whole other) {
        return other.big == null ? multiply(other.low) : of(toBigInteger().multiply(other.big));
    }

    /** Rounds towards zero. */
    public Whole divide(Whole divisor) {
        return of(toBigInteger().divide(divisor.toBigInteger()));
    }

    public boolean isMultipleOf(Whole divisor) {
        return toBigInteger().remainder(divisor.toBigInteger()).signum() == 0;
    }

    public Whole min(Whole other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public Whole max(Whole other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public Whole abs() {
        return signum() < 0 ? ZERO.subtract(this) : this;
    }

    public int signum() {
        return big == null ? Long.signum(low) : big.signum();
    }

    /** In two's complement, without the sign. */
    public int bitLength() {
        return big == null ? Long.SIZE - Long.numberOfLeadingZeros(low ^ (low >> (Long.SIZE - 1))) : big.bitLength();
    }

    /** The lowest 64 bits. */
    public long longValue() {
        return low;
    }

    /** The lowest 32 bits. */
    public int intValue() {
        return (int) low;
    }

    @Override
    public int compareTo(Whole other) {
        return big == null && other.big == null
                ? Long.compare(low, other.low)
                : toBigInteger().compareTo(other.toBigInteger());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Whole that
                && low == that.low
                && (big == null ? that.big == null : big.equals(that.big));
    }

    @Override
    public int hashCode() {
        return Long.hashCode(low);
    }

    @Override
    public String toString() {
        return big == null ? Long.toString(low) : big.toString();
    }
}
