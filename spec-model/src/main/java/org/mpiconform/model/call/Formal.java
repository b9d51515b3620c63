package org.mpiconform.model.call;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A parameter of an MPI procedure, as its C binding has it.
 *
 * @param sort what a case writes
 * @param passed what C takes, which is mostly the same
 * @param marks the letters after the sort, as {@link #parse} describes them
 * @param fixed the argument that every case passes without writing it; blank if there is none
 * @param layout for a buffer, the parameters that describe it: its count, perhaps displacements, and its type
 */
public record Formal(
        String name, Sort sort, Sort passed, Direction direction, String marks, String fixed, List<String> layout) {
    /** The standard's IN, OUT and INOUT, and the special cases of the last two. */
    public enum Direction {
        IN(""),
        OUT(">"),
        /** The output that later statements of a case can name. */
        MADE("*"),
        /** The same, if it is the value of the function. */
        RETURNED("="),
        INOUT("<>"),
        /** A handle that the call frees, and sets to null. */
        FREED("-");

        private final String sign;

        Direction(String sign) {
            this.sign = sign;
        }

        private static Direction of(String sign) {
            return List.of(values()).stream()
                    .filter(direction -> direction.sign.equals(sign))
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** Starts a fixed argument that is the length of an array, whose name follows. */
    public static final String LENGTH_OF = "#";

    private static final Pattern SYNTAX =
            Pattern.compile("(<>|[>*=-]|)(\\w+):(\\w+)(?:/(\\w+))?([\\[\\]?!+]*)(?:=(\\S+)|\\((\\S+)\\)|)");

    /**
     * Reads {@code name:SORT} or {@code name:SORT/PASSED}, with the sign of its direction before it. After it may come
     * {@code []} for an array, {@code ?} for what a case may leave out, {@code !} for a type that must be committed, and
     * {@code +} for what only the large-count form has; and then {@code =ARGUMENT} for a fixed argument, or a buffer's
     * layout in brackets.
     */
    static Formal parse(String declaration) {
        Matcher parts = SYNTAX.matcher(declaration);
        if (!parts.matches()) {
            throw new IllegalArgumentException("not a parameter: " + declaration);
        }
        return new Formal(
                parts.group(2).intern(),
                Sort.valueOf(parts.group(3)),
                Sort.valueOf(Objects.requireNonNullElse(parts.group(4), parts.group(3))),
                Direction.of(parts.group(1)),
                parts.group(5),
                Objects.requireNonNullElse(parts.group(6), ""),
                parts.group(7) == null ? List.of() : List.of(parts.group(7).split(",")));
    }

    public boolean array() {
        return marks.contains("[");
    }

    public boolean optional() {
        return marks.contains("?");
    }

    public boolean needsCommit() {
        return marks.contains("!");
    }

    boolean isIn(Form form) {
        // A later wait gives the status of a call that does not block.
        return (form == Form.C || !marks.contains("+"))
                && (sort != Sort.STATUS || form.timing() == Form.Timing.BLOCKING);
    }

    /** Whether the call reads it. */
    public boolean isRead() {
        return direction == Direction.IN || direction == Direction.INOUT || direction == Direction.FREED;
    }

    public boolean isMade() {
        return direction == Direction.MADE || direction == Direction.RETURNED;
    }

    /** Whether the call sets a variable of the caller's, and not memory that the argument points to. */
    public boolean isAssigned() {
        return direction != Direction.IN && !array() && passed != Sort.BUFFER && !passed.isReturnedText();
    }

    /** A case gives MPI's arguments, less buffers, array lengths and outputs. */
    public boolean isInCase() {
        return isRead() && sort != Sort.BUFFER && fixed.isEmpty();
    }

    Parameter parameter() {
        return new Parameter(name, sort, array(), optional());
    }

    /** The type in C of the argument, of an item of the array, or of what an output points to. */
    public String cType(Form form) {
        return passed.cType(form);
    }
}
