package org.mpiconform.model.call;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mpiconform.model.platform.DoubleDouble;

/**
 * What an operation takes as one operand: a scalar, a complex number, a pair, or one copy of a type with mixed entries.
 * Its value is a whole number for each field.
 *
 * @param storage the bytes that a call may change when it writes the element, padding included
 */
public record Element(List<Field> fields, List<Span> storage, boolean littleEndian) {
    /** How a field holds its number. */
    public enum Kind {
        SIGNED,
        UNSIGNED,
        LOGICAL,
        REAL
    }

    /**
     * One scalar.
     *
     * @param digits the binary digits of a real's significand, which tell its format
     */
    public record Field(long offset, int size, Kind kind, int digits) {
        private static final int X87_DIGITS = 64;
        private static final int X87_BYTES = 10;
        private static final Map<Integer, Integer> IEEE_DIGITS = Map.of(2, 11, 4, 24, 8, 53, 16, 113);

        public boolean isX87() {
            return digits == X87_DIGITS;
        }

        public boolean isDoubleDouble() {
            return digits == DoubleDouble.DIGITS;
        }

        public boolean hasKnownFormat() {
            return kind != Kind.REAL || isX87() || isDoubleDouble() || Objects.equals(IEEE_DIGITS.get(size), digits);
        }

        /** Less padding. */
        public int bytes() {
            return isX87() ? X87_BYTES : size;
        }

        /** It holds exactly every number whose magnitude has so many bits. */
        public int magnitudeBits() {
            return switch (kind) {
                case SIGNED -> Byte.SIZE * size - 1;
                case UNSIGNED -> Byte.SIZE * size;
                case LOGICAL -> 1;
                case REAL -> Math.min(digits, Long.SIZE);
            };
        }

        private BigInteger bitsOf(BigInteger number, boolean littleEndian) {
            if (kind != Kind.REAL || number.signum() == 0) {
                return number;
            }
            if (isDoubleDouble()) {
                return DoubleDouble.bitsOf(new BigDecimal(number), littleEndian).orElseThrow();
            }
            int fraction = isX87() ? digits : digits - 1;
            int sign = Byte.SIZE * bytes() - 1;
            int exponent = number.abs().bitLength() - 1;
            BigInteger significand = number.abs().shiftLeft(digits - 1 - exponent);
            BigInteger bits = BigInteger.valueOf((1L << (sign - fraction - 1)) - 1 + exponent)
                    .shiftLeft(fraction)
                    .or(significand.clearBit(fraction));
            return number.signum() < 0 ? bits.setBit(sign) : bits;
        }

        private String describe(BigInteger bits) {
            int sign = Byte.SIZE * bytes() - 1;
            if (kind != Kind.REAL) {
                boolean negative = kind == Kind.SIGNED && bits.testBit(sign);
                return (negative ? bits.subtract(BigInteger.ONE.shiftLeft(sign + 1)) : bits).toString();
            }
            Optional<BigDecimal> sum = isDoubleDouble() ? DoubleDouble.valueOf(bits) : Optional.empty();
            if (sum.isPresent()) {
                return sum.get().round(MathContext.DECIMAL128).toString();
            }
            return size == Float.BYTES
                    ? Float.toString(Float.intBitsToFloat(bits.intValue()))
                    : size == Double.BYTES
                            ? Double.toString(Double.longBitsToDouble(bits.longValue()))
                            : "the bits 0x" + bits.toString(16);
        }
    }

    /** Of all fields, less padding. */
    public int bytes() {
        return fields.stream().mapToInt(Field::bytes).sum();
    }

    /** The fields of some values as memory holds each, with no gaps between them. */
    public byte[] encode(List<List<BigInteger>> values) {
        byte[] bytes = new byte[values.size() * bytes()];
        int at = 0;
        for (List<BigInteger> value : values) {
            for (int f = 0; f < fields.size(); f++) {
                int length = fields.get(f).bytes();
                BigInteger bits = fields.get(f).bitsOf(value.get(f), littleEndian);
                for (int i = 0; i < length; i++) {
                    bytes[at + (littleEndian ? i : length - 1 - i)] =
                            bits.shiftRight(Byte.SIZE * i).byteValue();
                }
                at += length;
            }
        }
        return bytes;
    }

    /** Whether these are the bytes of that value. A double-double has several forms, since a part may be a zero of either sign. */
    public boolean holds(byte[] bytes, List<BigInteger> value) {
        List<BigInteger> got = bitsIn(bytes);
        List<BigInteger> wanted = bitsIn(encode(List.of(value)));
        return IntStream.range(0, fields.size())
                .allMatch(f -> fields.get(f).isDoubleDouble()
                        ? DoubleDouble.valueOf(got.get(f))
                                .filter(sum -> sum.compareTo(new BigDecimal(value.get(f))) == 0)
                                .isPresent()
                        : got.get(f).equals(wanted.get(f)));
    }

    private List<BigInteger> bitsIn(byte[] bytes) {
        List<BigInteger> bits = new ArrayList<>();
        int at = 0;
        for (Field field : fields) {
            byte[] highestFirst = new byte[field.bytes()];
            for (int i = 0; i < highestFirst.length; i++) {
                highestFirst[littleEndian ? highestFirst.length - 1 - i : i] = bytes[at++];
            }
            bits.add(new BigInteger(1, highestFirst));
        }
        return bits;
    }

    /** One value that is encoded like that. */
    public String describe(byte[] bytes) {
        List<BigInteger> bits = bitsIn(bytes);
        List<String> parts = IntStream.range(0, fields.size())
                .mapToObj(f -> fields.get(f).describe(bits.get(f)))
                .toList();
        return parts.size() == 1 ? parts.get(0) : "(" + String.join(", ", parts) + ")";
    }
}
