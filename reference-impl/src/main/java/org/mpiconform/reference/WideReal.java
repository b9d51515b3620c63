package org.mpiconform.reference;

import java.math.BigInteger;
import java.nio.ByteBuffer;

/**
 * The arithmetic of binary128 and x87 extended numbers: exact, then rounded to nearest with ties to even. Both pass
 * through the layout of binary128, which holds every x87 number.
 */
record WideReal(boolean x87) implements Arithmetic {
    private static final int FRACTION_BITS = 112;
    private static final int X87_FRACTION_BITS = 63;
    private static final int NOT_FINITE = 0x7fff;
    /** The power of two of the last bit of a subnormal binary128. */
    private static final int MIN_EXPONENT = -16382 - FRACTION_BITS;

    @Override
    public void add(byte[] in, byte[] inout, int at) {
        set(inout, at, get(in, at).plus(get(inout, at)));
    }

    @Override
    public void multiply(byte[] in, byte[] inout, int at) {
        set(inout, at, get(in, at).times(get(inout, at)));
    }

    @Override
    public int compare(byte[] first, byte[] second, int at) {
        return (int) Math.signum(get(first, at).plus(get(second, at).negated()).sign());
    }

    private Value get(byte[] values, int at) {
        ByteBuffer bits = ByteBuffer.allocate(16);
        if (x87) {
            X87.toBinary128(values, at, bits.array(), 0);
        } else {
            bits.putLong(0, Words.get(values, at + 8, 8)).putLong(8, Words.get(values, at, 8));
        }
        double sign = bits.get(0) < 0 ? -1 : 1;
        int biased = bits.getShort(0) & NOT_FINITE;
        bits.putShort(0, (short) (biased == 0 || biased == NOT_FINITE ? 0 : 1));
        BigInteger magnitude = new BigInteger(1, bits.array());
        if (biased == NOT_FINITE) {
            return Value.special(magnitude.signum() == 0 ? sign * Double.POSITIVE_INFINITY : Double.NaN);
        }
        return new Value(sign * magnitude.signum(), magnitude, MIN_EXPONENT + Math.max(biased - 1, 0));
    }

    private void set(byte[] values, int at, Value value) {
        BigInteger magnitude = value.isOrdinary() ? encode(value) : BigInteger.ZERO;
        long high = magnitude.shiftRight(64).longValue();
        long low = magnitude.longValue();
        if (!Double.isFinite(value.sign())
                || magnitude.shiftRight(FRACTION_BITS).intValue() >= NOT_FINITE) {
            high = ((long) NOT_FINITE << 48) | (Double.isNaN(value.sign()) ? 1L << 47 : 0);
            low = 0;
        }
        high |= Double.doubleToLongBits(value.sign()) & Long.MIN_VALUE;
        if (x87) {
            X87.fromBinary128(ByteBuffer.allocate(16).putLong(high).putLong(low).array(), 0, values, at);
        } else {
            Words.set(values, at, 8, low);
            Words.set(values, at + 8, 8, high);
        }
    }

    /** The exponent and fraction fields as one number, so that the leading bit and any carry raise the exponent. */
    private BigInteger encode(Value value) {
        BigInteger exact = value.magnitude();
        int lastBit = Math.max(value.exponent() + exact.bitLength() - 1 - FRACTION_BITS, MIN_EXPONENT);
        int unused = x87 ? FRACTION_BITS - X87_FRACTION_BITS : 0;
        int dropped = lastBit + unused - value.exponent();
        BigInteger kept = exact.shiftRight(dropped);
        if (dropped > 0 && exact.testBit(dropped - 1) && (kept.testBit(0) || exact.getLowestSetBit() < dropped - 1)) {
            kept = kept.add(BigInteger.ONE);
        }
        return BigInteger.valueOf((long) lastBit - MIN_EXPONENT)
                .shiftLeft(FRACTION_BITS)
                .add(kept.shiftLeft(unused));
    }

    /**
     * A number worth {@code sign * magnitude * 2^exponent}.
     *
     * @param sign 1 or -1; or the number itself if it is a zero, an infinity or a NaN, for which a double has the rules
     */
    private record Value(double sign, BigInteger magnitude, int exponent) {
        /** An addend whose exponent is this much lower cannot change the rounded sum. */
        private static final int NEGLIGIBLE = FRACTION_BITS + 4;

        static Value special(double value) {
            return new Value(value, BigInteger.ZERO, MIN_EXPONENT);
        }

        boolean isOrdinary() {
            return magnitude.signum() != 0;
        }

        Value negated() {
            return new Value(-sign, magnitude, exponent);
        }

        Value plus(Value other) {
            if (!Double.isFinite(sign + other.sign) || (!isOrdinary() && !other.isOrdinary())) {
                return special(sign + other.sign);
            }
            if (Math.abs(exponent - other.exponent) > NEGLIGIBLE) {
                return exponent > other.exponent ? this : other;
            }
            int unit = Math.min(exponent, other.exponent);
            BigInteger sum = inUnitsOf(unit).add(other.inUnitsOf(unit));
            return new Value(sum.signum(), sum.abs(), unit);
        }

        Value times(Value other) {
            return new Value(sign * other.sign, magnitude.multiply(other.magnitude), exponent + other.exponent);
        }

        private BigInteger inUnitsOf(int unit) {
            return (sign < 0 ? magnitude.negate() : magnitude).shiftLeft(exponent - unit);
        }
    }
}
