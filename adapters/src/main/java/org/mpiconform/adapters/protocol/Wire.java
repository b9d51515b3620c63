package org.mpiconform.adapters.protocol;

import java.util.List;
import org.mpiconform.model.call.Value;

/** Values as tokens separated by single spaces. */
public final class Wire {
    /** The version that probes announce. */
    public static final int VERSION = 1;

    private Wire() {}

    public static String line(String word, Value... values) {
        return new WireWriter().raw(word).values(List.of(values)).toString();
    }

    /**
     * The values of one line.
     *
     * @throws IllegalArgumentException if it is not well formed
     */
    public static List<Value> parse(String line) {
        return WireReader.of(line).rest();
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
