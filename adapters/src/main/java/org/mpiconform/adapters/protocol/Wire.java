package org.mpiconform.adapters.protocol;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import org.mpiconform.model.call.Value;

/** Values as tokens separated by single spaces. */
public final class Wire {
    /** The version that probes announce. */
    public static final int VERSION = 1;

    private static final int DEEPEST = 5000;
    private static final int SMALL_DIGITS = 9;

    private Wire() {}

    public static void append(StringBuilder line, Value value) {
        line.append(' ');
        if (value instanceof Value.Num number) {
            line.append(number.value());
        } else if (value instanceof Value.Items list) {
            line.append('[');
            for (int i = 0; i < list.items().size(); i++) {
                append(line, list.items().get(i));
            }
            line.append(" ]");
        } else if (value instanceof Value.Text text) {
            line.append('"').append(HexFormat.of().formatHex(text.text().getBytes(StandardCharsets.UTF_8)));
        } else if (value instanceof Value.Bytes bytes) {
            line.append('#').append(bytes.hex());
        } else if (value instanceof Value.Address address) {
            line.append('@').append(address.offset());
        } else if (value instanceof Value.Ref reference) {
            line.append('$').append(reference.step());
        } else {
            line.append(value);
        }
    }

    public static String line(String word, Value... values) {
        StringBuilder line = new StringBuilder(word);
        for (Value value : values) {
            append(line, value);
        }
        return line.toString();
    }

    /**
     * The values of one line.
     *
     * @throws IllegalArgumentException if it is not well formed
     */
    public static List<Value> parse(String line) {
        Deque<List<Value>> enclosing = new ArrayDeque<>(2);
        List<Value> current = new ArrayList<>();
        int start = 0;
        while (start < line.length()) {
            int space = line.indexOf(' ', start);
            int end = space < 0 ? line.length() : space;
            char first = line.charAt(start);
            if (first == '[' && enclosing.size() < DEEPEST) {
                enclosing.push(current);
                current = new ArrayList<>();
            } else if (first == ']' && !enclosing.isEmpty()) {
                Value list = new Value.Items(current);
                current = enclosing.pop();
                current.add(list);
            } else {
                current.add(token(line, start, end));
            }
            start = end + 1;
        }
        if (!enclosing.isEmpty()) {
            throw new IllegalArgumentException("a list is not closed");
        }
        return current;
    }

    private static Value token(String line, int start, int end) {
        char first = line.charAt(start);
        // Most tokens are small numbers.
        int small = 0;
        for (int at = start; end - start <= SMALL_DIGITS && line.charAt(at) >= '0' && line.charAt(at) <= '9'; at++) {
            small = 10 * small + line.charAt(at) - '0';
            if (at + 1 == end) {
                return Value.of(small);
            }
        }
        return switch (first) {
            case '"' ->
                new Value.Text(new String(HexFormat.of().parseHex(line, start + 1, end), StandardCharsets.UTF_8));
            case '#' -> Value.Bytes.of(HexFormat.of().parseHex(line, start + 1, end));
            case '@' -> new Value.Address(Long.parseLong(line, start + 1, end, 10));
            case '$' -> new Value.Ref(Integer.parseInt(line, start + 1, end, 10));
            default -> {
                if (first != '-' && !Character.isLetterOrDigit(first)) {
                    throw new IllegalArgumentException("unexpected character at " + start);
                }
                // 2INT starts with a digit, and INTEGER2 ends with one.
                boolean number = !Character.isLetter(first) && Character.isDigit(line.charAt(end - 1));
                yield number
                        ? Value.of(Long.parseLong(line, start, end, 10))
                        : new Value.Sym(line.substring(start, end));
            }
        };
    }

    /** The number at a position of a line. */
    public static long number(List<Value> line, int position) {
        if (position < line.size() && line.get(position) instanceof Value.Num number) {
            return number.value();
        }
        throw new IllegalArgumentException("no number at position " + position);
    }

    /** The word or the text at a position of a line. */
    public static String text(List<Value> line, int position) {
        if (position >= line.size()) {
            throw new IllegalArgumentException("nothing at position " + position);
        }
        return line.get(position) instanceof Value.Text text
                ? text.text()
                : line.get(position).toString();
    }
}
