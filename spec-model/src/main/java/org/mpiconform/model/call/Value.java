package org.mpiconform.model.call;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** An argument or an output of a call. Each prints as it is written in the case language. */
public sealed interface Value {
    Sym UNDEFINED = new Sym("UNDEFINED");
    Sym DATATYPE_NULL = new Sym("DATATYPE_NULL");
    Sym COMM_WORLD = new Sym("COMM_WORLD");

    /** In a step, this stands for each argument that MPI then ignores. */
    Sym IN_PLACE = new Sym("IN_PLACE");

    static Num of(long number) {
        return number >= 0 && number < Num.SMALL.length ? Num.SMALL[(int) number] : new Num(number);
    }

    static Items list(Value... items) {
        return new Items(Arrays.asList(items));
    }

    static Items numbers(long... numbers) {
        Value[] items = new Value[numbers.length];
        Arrays.setAll(items, i -> of(numbers[i]));
        return list(items);
    }

    /** An integer. */
    record Num(long value) implements Value {
        private static final Num[] SMALL =
                LongStream.range(0, 512).mapToObj(Num::new).toArray(Num[]::new);

        @Override
        public String toString() {
            return Long.toString(value);
        }
    }

    /** A constant of the standard, without {@code MPI_}. */
    record Sym(String name) implements Value {
        @Override
        public String toString() {
            return name;
        }
    }

    /** A string. */
    record Text(String text) implements Value {
        @Override
        public String toString() {
            StringBuilder quoted = new StringBuilder("\"");
            text.codePoints().forEach(c -> {
                if (c == '"' || c == '\\') {
                    quoted.append('\\').appendCodePoint(c);
                } else if (Character.isISOControl(c)) {
                    quoted.append(String.format(Locale.ROOT, "\\x%02x", c));
                } else {
                    quoted.appendCodePoint(c);
                }
            });
            return quoted.append('"').toString();
        }
    }

    /** Raw bytes, in lower-case hexadecimal. */
    record Bytes(String hex) implements Value {
        public static Bytes of(byte[] bytes) {
            return new Bytes(HexFormat.of().formatHex(bytes));
        }

        public byte[] toArray() {
            return HexFormat.of().parseHex(hex);
        }

        @Override
        public String toString() {
            return "x" + hex;
        }
    }

    /** An absolute address, as its distance from the anchor that the probe keeps for such addresses. */
    record Address(long offset) implements Value {
        /** Addresses stay within this distance of the anchor. */
        public static final long REACH = 1 << 20;

        @Override
        public String toString() {
            return "get_address(" + offset + ")";
        }
    }

    /** An array. */
    record Items(List<Value> items) implements Value {
        @Override
        public String toString() {
            return items.toString();
        }
    }

    /** What an earlier step made. */
    record Ref(int step) implements Value {
        @Override
        public String toString() {
            return "$" + step;
        }
    }
}
