package org.mpiconform.model.transfer;

import java.math.BigInteger;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.platform.DoubleDouble;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Converts one scalar between memory and external32 (14.5.2). A complex value is two scalars. */
public record External32(Basic type, boolean littleEndian) {
    private static final int X87_FRACTION = 63;
    private static final int BINARY128_FRACTION = Binary128.FRACTION;
    private static final int BINARY64_FRACTION = 52;
    private static final int SIGN_AND_EXPONENT = 16;
    private static final Map<Integer, Integer> IEEE_DIGITS = Map.of(2, 11, 4, 24, 8, 53, 16, 113);

    public External32 {
        boolean real = type.family() == Family.REAL || type.family() == Family.COMPLEX;
        if (type.externalSize() == 0) {
            throw Stop.unspecified(Clause.EXTERNAL_F90, type.id() + " has no external32 form");
        }
        int external = type.externalSize() / type.parts();
        boolean same = type.size() == type.externalSize()
                && Objects.equals(IEEE_DIGITS.get(external), type.layout().digits());
        if (real && !same && !((type.layout().isX87() || type.layout().isDoubleDouble()) && external == 16)) {
            throw Stop.unsupported("the model cannot convert this platform's " + type.id() + " to external32");
        }
    }

    int nativeSize() {
        return type.size() / type.parts();
    }

    int externalSize() {
        return type.externalSize() / type.parts();
    }

    /** An external value that memory holds exactly; they differ from one {@code index} to the next, and in sign. */
    byte[] sample(int index) {
        byte[] value = new byte[externalSize()];
        int last = value.length - 1;
        boolean real = type.family() == Family.REAL || type.family() == Family.COMPLEX;
        int bytes = real ? value.length : Math.min(nativeSize(), value.length);
        if (type.family() == Family.LOGICAL) {
            value[last] = (byte) (Integer.bitCount(index + 1) % 2);
            return value;
        }
        if (type.family() == Family.CHARACTER) {
            return encode(BigInteger.valueOf((bytes == 1 ? 0x61 : 0x3b1) + index % 24), false);
        }
        int first = value.length - bytes;
        for (int i = 0; i < bytes; i++) {
            // From 1 to 0x4f: finite as an exponent, and never the poison.
            value[first + i] = (byte) (1 + ((long) index * bytes + i) % 0x4f);
        }
        if (real) {
            // The exponent of a double-double is that of a double.
            value[0] = (byte) (type.layout().isDoubleDouble() ? 0x40 : value[0] | 0x40);
        }
        if (index % 2 != 0 && type.family() == Family.SIGNED) {
            // The last byte is not zero, so nothing is carried.
            for (int i = 0; i <= last; i++) {
                value[i] = (byte) (i == last ? -value[i] : ~value[i]);
            }
        } else if (index % 2 != 0) {
            value[real ? 0 : first] |= Byte.MIN_VALUE;
        }
        if (type.layout().isDoubleDouble()) {
            // With no bit just behind those of the first double, rounding and cutting give the same pair.
            int lost = BINARY128_FRACTION - (DoubleDouble.DIGITS - 1);
            return encode(
                    new BigInteger(1, value)
                            .clearBit(BINARY128_FRACTION - BINARY64_FRACTION - 1)
                            .shiftRight(lost)
                            .shiftLeft(lost),
                    false);
        }
        int lost = BINARY128_FRACTION - X87_FRACTION;
        return type.layout().isX87()
                ? encode(new BigInteger(1, value).shiftRight(lost).shiftLeft(lost), false)
                : value;
    }

    /** What an external value is in memory, unless it would have to be rounded. */
    Optional<byte[]> inMemory(byte[] value) {
        if (keepsBits()) {
            return Optional.of(turned(value, 0));
        }
        BigInteger external = new BigInteger(1, value);
        if (type.layout().isDoubleDouble()) {
            return DoubleDouble.bitsOf(Binary128.valueOf(external), littleEndian)
                    .map(bits -> encode(bits, true));
        }
        BigInteger converted = toNative(external);
        boolean exact = type.family() == Family.LOGICAL || toExternal(converted).equals(Optional.of(external));
        return exact ? Optional.of(encode(converted, true)) : Optional.empty();
    }

    /** The external value of a scalar in memory, unless that is no valid value or does not fit. */
    Optional<byte[]> external(byte[] memory, int start) {
        byte[] bytes = turned(memory, start);
        return keepsBits()
                ? Optional.of(bytes)
                : toExternal(new BigInteger(1, bytes)).map(value -> encode(value, false));
    }

    /** Whether only the order of the bytes can differ. */
    private boolean keepsBits() {
        return type.size() == type.externalSize()
                && !type.layout().isX87()
                && !type.layout().isDoubleDouble()
                && type.family() != Family.LOGICAL;
    }

    /** From the order of memory to that with the highest byte first, or back. */
    private byte[] turned(byte[] from, int start) {
        byte[] bytes = new byte[nativeSize()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[littleEndian ? bytes.length - 1 - i : i] = from[start + i];
        }
        return bytes;
    }

    private BigInteger toNative(BigInteger external) {
        if (type.layout().isX87()) {
            BigInteger fraction =
                    low(external, BINARY128_FRACTION / Byte.SIZE).shiftRight(BINARY128_FRACTION - X87_FRACTION);
            return external.shiftRight(BINARY128_FRACTION)
                    .shiftLeft(Long.SIZE)
                    .or(fraction)
                    .setBit(X87_FRACTION);
        }
        return low(extended(external, externalSize()), nativeSize());
    }

    private Optional<BigInteger> toExternal(BigInteger bits) {
        if (type.layout().isDoubleDouble()) {
            return DoubleDouble.valueOf(bits)
                    .filter(number -> DoubleDouble.bitsOf(number, littleEndian).equals(Optional.of(bits)))
                    .flatMap(Binary128::bitsOf);
        }
        if (type.layout().isX87()) {
            BigInteger head = low(bits.shiftRight(Long.SIZE), SIGN_AND_EXPONENT / Byte.SIZE);
            BigInteger fraction =
                    low(bits, Long.BYTES).clearBit(X87_FRACTION).shiftLeft(BINARY128_FRACTION - X87_FRACTION);
            boolean normal = bits.testBit(X87_FRACTION)
                    && head.clearBit(SIGN_AND_EXPONENT - 1).signum() != 0;
            return normal ? Optional.of(head.shiftLeft(BINARY128_FRACTION).or(fraction)) : Optional.empty();
        }
        if (type.family() == Family.LOGICAL && bits.bitLength() > 1) {
            return Optional.empty();
        }
        BigInteger external = low(extended(bits, nativeSize()), externalSize());
        return toNative(external).equals(bits) ? Optional.of(external) : Optional.empty();
    }

    private BigInteger extended(BigInteger bits, int size) {
        boolean negative = type.family() == Family.SIGNED && bits.testBit(size * Byte.SIZE - 1);
        return negative ? bits.subtract(BigInteger.ONE.shiftLeft(size * Byte.SIZE)) : bits;
    }

    private static BigInteger low(BigInteger value, int bytes) {
        return value.signum() >= 0 && value.bitLength() <= bytes * Byte.SIZE
                ? value
                : value.and(BigInteger.ONE.shiftLeft(bytes * Byte.SIZE).subtract(BigInteger.ONE));
    }

    /** The bytes of one scalar as it is stored in memory, or else in external32. */
    private byte[] encode(BigInteger bits, boolean inMemory) {
        byte[] bytes = new byte[inMemory ? nativeSize() : externalSize()];
        byte[] digits = bits.toByteArray();
        for (int i = 0; i < Math.min(bytes.length, digits.length); i++) {
            bytes[inMemory && littleEndian ? i : bytes.length - 1 - i] = digits[digits.length - 1 - i];
        }
        return bytes;
    }
}
