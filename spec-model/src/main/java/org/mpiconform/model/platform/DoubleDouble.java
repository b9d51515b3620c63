package org.mpiconform.model.platform;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * IBM's long double, which is the sum of two doubles. The first is that sum rounded to the nearest double. Its bits are
 * its 16 bytes, read as one integer in the machine's order.
 */
public final class DoubleDouble {
    public static final int DIGITS = 106;

    private DoubleDouble() {}

    /** Empty if the number would have to be rounded. */
    public static Optional<BigInteger> bitsOf(BigDecimal number, boolean littleEndian) {
        double first = number.doubleValue();
        if (!Double.isFinite(first)) {
            return Optional.empty();
        }
        double second = number.subtract(new BigDecimal(first)).doubleValue();
        BigInteger bits = new BigInteger(
                1,
                ByteBuffer.allocate(2 * Double.BYTES)
                        .putDouble(littleEndian ? second : first)
                        .putDouble(littleEndian ? first : second)
                        .array());
        return valueOf(bits).filter(held -> held.compareTo(number) == 0).map(held -> bits);
    }

    /** Empty if it is no finite number. */
    public static Optional<BigDecimal> valueOf(BigInteger bits) {
        double one = Double.longBitsToDouble(bits.longValue());
        double other = Double.longBitsToDouble(bits.shiftRight(Long.SIZE).longValue());
        return Double.isFinite(one) && Double.isFinite(other)
                ? Optional.of(new BigDecimal(one).add(new BigDecimal(other)))
                : Optional.empty();
    }
}
