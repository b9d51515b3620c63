package org.mpiconform.reference;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Converts between little-endian x87 extended numbers and big-endian binary128. Sign and exponent are alike in both;
 * x87 stores its integer bit and 63 bits of fraction, and binary128 only 112 bits of fraction.
 */
final class X87 {
    private static final int EXPONENT = 0x7fff;
    private static final long INTEGER_BIT = 1L << 63;
    private static final long QUIET_BIT = 1L << 62;
    private static final int EXTRA_BITS = 112 - 63;
    private static final int FRACTION_BITS_IN_HIGH_WORD = 112 - 64;

    private X87() {}

    static void toBinary128(byte[] memory, int from, byte[] stream, int to) {
        ByteBuffer source = ByteBuffer.wrap(memory).order(ByteOrder.LITTLE_ENDIAN);
        long significand = source.getLong(from);
        long signAndExponent = Short.toUnsignedLong(source.getShort(from + 8));
        boolean integerBit = (significand & INTEGER_BIT) != 0;
        long fraction = significand & ~INTEGER_BIT;
        if ((signAndExponent & EXPONENT) == 0) {
            // With the integer bit set this is a pseudo-denormal, worth the same as with exponent 1.
            signAndExponent |= integerBit ? 1 : 0;
        } else if (!integerBit) {
            // The processor treats such a pattern as an invalid operand.
            signAndExponent |= EXPONENT;
            fraction |= QUIET_BIT;
        }
        ByteBuffer.wrap(stream)
                .putLong(to, (signAndExponent << FRACTION_BITS_IN_HIGH_WORD) | (fraction >>> (64 - EXTRA_BITS)))
                .putLong(to + 8, fraction << EXTRA_BITS);
    }

    /** Rounds to nearest, ties to even, and clears the padding. */
    static void fromBinary128(byte[] stream, int from, byte[] memory, int to) {
        ByteBuffer source = ByteBuffer.wrap(stream);
        long high = source.getLong(from);
        long low = source.getLong(from + 8);
        long signAndExponent = high >>> FRACTION_BITS_IN_HIGH_WORD;
        long fraction = ((high << (64 - EXTRA_BITS)) | (low >>> EXTRA_BITS)) & ~INTEGER_BIT;
        long dropped = low & ((1L << EXTRA_BITS) - 1);
        long half = 1L << (EXTRA_BITS - 1);
        if ((signAndExponent & EXPONENT) == EXPONENT) {
            // A NaN whose payload is all dropped must not become an infinity.
            fraction |= fraction == 0 && dropped != 0 ? QUIET_BIT : 0;
        } else if (dropped > half || (dropped == half && (fraction & 1) == 1)) {
            fraction++;
            signAndExponent += fraction >>> 63;
            fraction &= ~INTEGER_BIT;
        }
        long integerBit = (signAndExponent & EXPONENT) == 0 ? 0 : INTEGER_BIT;
        ByteBuffer.wrap(memory)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(to, integerBit | fraction)
                .putLong(to + 8, signAndExponent);
    }
}
