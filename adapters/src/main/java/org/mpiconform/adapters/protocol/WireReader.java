package org.mpiconform.adapters.protocol;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.mpiconform.model.call.Value;

/** Reads lines in the format of {@link Wire}, token by token. A line that is not well formed gives an {@link IllegalArgumentException}. */
final class WireReader {
    private static final int DEEPEST = 5000;
    private static final int SMALL_DIGITS = 18;

    /** The words that came last, by their hash. A probe says the same few again and again. */
    private final Value.Sym[] words = new Value.Sym[64];

    /** The values of the line and of the lists that are open. */
    private Value[] values = new Value[32];

    /** Where among those each open list starts. */
    private int[] starts = new int[4];

    private byte[] text = new byte[0];
    private int lineStart;
    private int at;

    /** Turns to the line at {@code from}, which must end with a line feed. */
    WireReader on(byte[] bytes, int from) {
        text = bytes;
        lineStart = from;
        at = from;
        return this;
    }

    static WireReader of(String line) {
        return new WireReader().on((line + "\n").getBytes(StandardCharsets.ISO_8859_1), 0);
    }

    boolean isAtEnd() {
        return text[at] == '\n';
    }

    /** Passes over what is left of the line, and returns where the next one starts. */
    int leave() {
        while (!isAtEnd()) {
            at++;
        }
        return at + 1;
    }

    /** What is left of the line, as it is. */
    String raw() {
        int start = at;
        return string(text, start, leave() - 1);
    }

    /** The next token, which must be a number. */
    long number() {
        if (token() instanceof Value.Num number) {
            return number.value();
        }
        throw new IllegalArgumentException("no number before column " + (at - lineStart));
    }

    /** Passes over the next token if it is that word of two letters, and more follows. */
    boolean skips(char first, char second) {
        boolean found = text[at] == first && text[at + 1] == second && text[at + 2] == ' ';
        at += found ? 3 : 0;
        return found;
    }

    /** The next word or text. */
    String text() {
        Value token = token();
        return token instanceof Value.Sym word
                ? word.name()
                : token instanceof Value.Text quoted ? quoted.text() : token.toString();
    }

    /** The values that are left. */
    List<Value> rest() {
        int count = 0;
        int depth = 0;
        while (!isAtEnd()) {
            if (count == values.length) {
                values = Arrays.copyOf(values, 2 * count);
            }
            if (text[at] == '[' && depth < DEEPEST) {
                starts = depth < starts.length ? starts : Arrays.copyOf(starts, 2 * depth);
                starts[depth++] = count;
                pass(at + 1);
            } else if (text[at] == ']' && depth > 0) {
                int first = starts[--depth];
                values[first] = new Value.Items(slice(first, count));
                count = first + 1;
                pass(at + 1);
            } else {
                values[count++] = token();
            }
        }
        if (depth > 0) {
            throw new IllegalArgumentException("a list is not closed");
        }
        return slice(0, count);
    }

    /** Goes to the next token, and returns the end of this one, which is not before {@code from}. */
    private int pass(int from) {
        int end = from;
        while (text[end] != ' ' && text[end] != '\n') {
            end++;
        }
        at = text[end] == ' ' ? end + 1 : end;
        return end;
    }

    private Value token() {
        byte[] bytes = text;
        int start = at;
        int first = bytes[start] == '-' ? start + 1 : start;
        int last = first;
        long small = 0;
        byte next = bytes[last];
        for (; isDigit(next); next = bytes[++last]) {
            small = 10 * small + next - '0';
        }
        if ((next != ' ' && next != '\n') || last == first) {
            return other(start, pass(last));
        }
        at = next == ' ' ? last + 1 : last;
        return Value.of(
                last - first > SMALL_DIGITS
                        ? Long.parseLong(string(bytes, start, last))
                        : first > start ? -small : small);
    }

    private Value other(int start, int end) {
        // 2INT starts with a digit, and INTEGER2 ends with one; what does both is a garbled number.
        boolean word = isAlphanumeric(text[start]) && !(isDigit(text[start]) && isDigit(text[end - 1]));
        return word ? word(start, end) : prefixed(text, start, end, start - lineStart);
    }

    private List<Value> slice(int from, int to) {
        Value[] slice = new Value[to - from];
        System.arraycopy(values, from, slice, 0, slice.length);
        return Arrays.asList(slice);
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isAlphanumeric(byte character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') || isDigit(character);
    }

    private Value word(int start, int end) {
        int slot = (31 * text[start] + 7 * text[end - 1] + end - start) & (words.length - 1);
        Value.Sym known = words[slot];
        boolean same = known != null && known.name().length() == end - start;
        for (int i = start; same && i < end; i++) {
            same = known.name().charAt(i - start) == text[i];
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
