package org.mpiconform.adapters.protocol;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Value;

/** Collects lines in the format of {@link Wire}. Each token but a line's first is written with a space before it. */
final class WireWriter {
    /** A space, a prefix, a sign and the digits of a {@code long}. */
    private static final int LONGEST_NUMBER = 22;

    private byte[] bytes = new byte[256];
    private int size;

    int size() {
        return size;
    }

    /** What has been written, which is then forgotten. */
    byte[] drain() {
        byte[] written = Arrays.copyOf(bytes, size);
        size = 0;
        return written;
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (size + more));
        }
    }

    /** ASCII text as it is, with no space before it. */
    @SuppressWarnings("deprecation") // It is right for ASCII, and the only way to copy with no array between.
    WireWriter raw(String text) {
        reserve(text.length());
        text.getBytes(0, text.length(), bytes, size);
        size += text.length();
        return this;
    }

    WireWriter raw(char character) {
        reserve(1);
        bytes[size++] = (byte) character;
        return this;
    }

    private WireWriter spaced(char character) {
        reserve(2);
        bytes[size] = ' ';
        bytes[size + 1] = (byte) character;
        size += 2;
        return this;
    }

    WireWriter open() {
        return spaced('[');
    }

    WireWriter close() {
        return spaced(']');
    }

    WireWriter word(String word) {
        return raw(' ').raw(word);
    }

    WireWriter number(long number) {
        if (number < 0 || number >= 100) {
            return raw(' ').digits(number);
        }
        // Most numbers are small, and the processor cannot foresee whether one has a second digit.
        reserve(3);
        int tens = (int) number / 10;
        bytes[size] = ' ';
        bytes[size + 1] = (byte) ('0' + tens);
        size += 2 + Integer.signum(tens);
        bytes[size - 1] = (byte) ('0' + number - 10L * tens);
        return this;
    }

    private WireWriter digits(long number) {
        if (number != (short) number) {
            return raw(Long.toString(number));
        }
        reserve(LONGEST_NUMBER);
        if (number < 0) {
            bytes[size++] = '-';
        }
        int rest = (int) Math.abs(number);
        size += rest < 10 ? 1 : rest < 100 ? 2 : rest < 1000 ? 3 : rest < 10_000 ? 4 : 5;
        int at = size;
        do {
            bytes[--at] = (byte) ('0' + rest % 10);
            rest /= 10;
        } while (rest > 0);
        return this;
    }

    WireWriter values(List<Value> values) {
        for (int i = 0; i < values.size(); i++) {
            value(values.get(i));
        }
        return this;
    }

    WireWriter value(Value value) {
        if (value instanceof Value.Num number) {
            return number(number.value());
        } else if (value instanceof Value.Items list) {
            return open().values(list.items()).close();
        } else if (value instanceof Value.Sym symbol) {
            return word(symbol.name());
        } else if (value instanceof Value.Text text) {
            return raw(" \"").raw(HexFormat.of().formatHex(text.text().getBytes(StandardCharsets.UTF_8)));
        } else if (value instanceof Value.Bytes data) {
            return raw(" #").raw(data.hex());
        } else if (value instanceof Value.Address address) {
            return raw(" @").digits(address.offset());
        }
        return variable(((Value.Ref) value).step());
    }

    WireWriter arena(Arena arena) {
        open().number(arena.span().low()).number(arena.span().high()).number(arena.absolute() ? 1 : 0);
        if (arena.isSparse()) {
            open();
            arena.stretches().forEach(stretch -> number(stretch.low()).number(stretch.high()));
            close();
        }
        return close();
    }

    WireWriter variable(int slot) {
        return spaced('$').digits(slot);
    }

    @Override
    public String toString() {
        return new String(bytes, 0, size, StandardCharsets.US_ASCII);
    }
}
