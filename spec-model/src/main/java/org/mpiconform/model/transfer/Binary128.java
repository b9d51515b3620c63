package org.mpiconform.model.transfer;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;

/** The format of a long double in external32, for normal numbers. */
final class Binary128 {
    static final int FRACTION = 112;

    private static final int SIGN = 127;
    private static final int BIAS = 16_383;
    private static final BigDecimal TWO = BigDecimal.valueOf(2);

    private Binary128() {}

    static BigDecimal valueOf(BigInteger bits) {
        int exponent = bits.clearBit(SIGN).shiftRight(FRACTION).intValue() - BIAS;
        BigInteger significand = bits.mod(BigInteger.ONE.shiftLeft(FRACTION)).setBit(FRACTION);
        return scaled(new BigDecimal(bits.testBit(SIGN) ? significand.negate() : significand), exponent - FRACTION);
    }

    /** For a sum of doubles. Empty for zero, and for one that would have to be rounded. */
    static Optional<BigInteger> bitsOf(BigDecimal number) {
        int shift = FRACTION - Double.MIN_EXPONENT;
        BigInteger whole = scaled(number.abs(), shift).toBigIntegerExact();
        int top = whole.bitLength() - 1;
        if (whole.signum() == 0 || top - whole.getLowestSetBit() > FRACTION) {
            return Optional.empty();
        }
        BigInteger bits = BigInteger.valueOf(top - shift + BIAS)
                .shiftLeft(FRACTION)
                .or(whole.shiftRight(top - FRACTION).clearBit(FRACTION));
        return Optional.of(number.signum() < 0 ? bits.setBit(SIGN) : bits);
    }

    private static BigDecimal scaled(BigDecimal number, int twos) {
        return twos >= 0 ? number.multiply(TWO.pow(twos)) : number.divide(TWO.pow(-twos));
    }
}
