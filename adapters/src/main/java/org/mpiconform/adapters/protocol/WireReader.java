package org.mpiconform.adapters.protocol;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.mpiconform.model.call.Value;

/** Reads lines in the format of {@link Wire}, one after the other. */
final class WireReader {
    private static final int DEEPEST = 5000;
    private static final int SMALL_DIGITS = 9;

    /** The words that came last, by their hash. A probe says the same few again and again. */
    private final Value.Sym[] words = new Value.Sym[64];

    /** The values of the line and of the lists that are open. */
    private Value[] values = new Value[32];

    /** Where among those each open list starts. */
    private int[] starts = new int[4];

    /** Throws {@link IllegalArgumentException} if the line is not well formed. */
    List<Value> line(byte[] text, int from, int to) {
        int count = 0;
        int depth = 0;
        int start = from;
        while (start < to) {
            int end = start;
            int small = 0;
            for (; end < to && isDigit(text[end]); end++) {
                small = 10 * small + text[end] - '0';
            }
            int digits = end - start;
            while (end < to && text[end] != ' ') {
                end++;
            }
            if (count == values.length) {
                values = Arrays.copyOf(values, 2 * count);
            }
            if (digits == end - start && digits > 0 && digits <= SMALL_DIGITS) {
                values[count++] = Value.of(small);
            } else if (text[start] == '[' && depth < DEEPEST) {
                starts = depth < starts.length ? starts : Arrays.copyOf(starts, 2 * depth);
                starts[depth++] = count;
            } else if (text[start] == ']' && depth > 0) {
                int first = starts[--depth];
                values[first] = Value.list(slice(first, count));
                count = first + 1;
            } else if (end > start && (text[start] == '-' || isAlphanumeric(text[start]))) {
                values[count++] = plain(text, start, end);
            } else {
                values[count++] = prefixed(text, start, end, start - from);
            }
            start = end + 1;
        }
        if (depth > 0) {
            throw new IllegalArgumentException("a list is not closed");
        }
        return Arrays.asList(slice(0, count));
    }

    private Value[] slice(int from, int to) {
        Value[] slice = new Value[to - from];
        System.arraycopy(values, from, slice, 0, slice.length);
        return slice;
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isAlphanumeric(byte character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') || isDigit(character);
    }

    private Value plain(byte[] text, int start, int end) {
        // 2INT starts with a digit, and INTEGER2 ends with one.
        boolean negative = text[start] == '-';
        if (!(negative || isDigit(text[start])) || !isDigit(text[end - 1])) {
            return word(text, start, end);
        }
        int small = 0;
        for (int at = negative ? start + 1 : start; at < end; at++) {
            if (end - start > SMALL_DIGITS || !isDigit(text[at])) {
                return Value.of(Long.parseLong(string(text, start, end)));
            }
            small = 10 * small + text[at] - '0';
        }
        return Value.of(negative ? -small : small);
    }

    private Value word(byte[] text, int start, int end) {
        int slot = (31 * text[start] + 7 * text[end - 1] + end - start) & (words.length - 1);
        Value.Sym known = words[slot];
        boolean same = known != null && known.name().length() == end - start;
        for (int at = start; same && at < end; at++) {
            same = known.name().charAt(at - start) == text[at];
        }
        if (!same) {
            words[slot] = new Value.Sym(string(text, start, end).intern());
        }
        return words[slot];
    }

    private static Value prefixed(byte[] text, int start, int end, int column) {
        String rest = string(text, Math.min(start + 1, end), end);
        return switch (text[start]) {
            case '"' -> new Value.Text(new String(HexFormat.of().parseHex(rest), StandardCharsets.UTF_8));
            case '#' -> Value.Bytes.of(HexFormat.of().parseHex(rest));
            case '@' -> new Value.Address(Long.parseLong(rest));
            case '$' -> new Value.Ref(Integer.parseInt(rest));
            default -> throw new IllegalArgumentException("unexpected character at " + column);
        };
    }

    private static String string(byte[] text, int start, int end) {
        return new String(text, start, end - start, StandardCharsets.ISO_8859_1);
    }
}
