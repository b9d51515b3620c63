package org.mpiconform.model.call;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A parameter of an MPI procedure, as its C binding has it.
 *
 * @param fixed the argument that every case passes without writing it; blank if there is none
 * @param layout for a buffer, the parameters that describe it: its count, perhaps displacements, and its type
 */
public record Formal(
        String name,
        Sort sort,
        Direction direction,
        boolean array,
        boolean optional,
        String fixed,
        List<String> layout) {
    /** The standard's IN, OUT and INOUT. */
    public enum Direction {
        IN,
        OUT,
        INOUT
    }

    /** Starts a fixed argument that is the length of an array, whose name follows. */
    public static final String LENGTH_OF = "#";

    private static final Pattern SYNTAX = Pattern.compile("(>|<>|)(\\w+):(\\w+)(\\[\\]|\\?|)(?:=(\\S+)|\\((\\S+)\\)|)");

    /**
     * Reads {@code name:SORT}. Before it, {@code >} marks an output and {@code <>} what is read and written. After it
     * may come {@code []} for an array, {@code ?} for what a case may leave out, {@code =ARGUMENT} for a fixed argument,
     * or a buffer's layout in brackets.
     */
    static Formal parse(String declaration) {
        Matcher parts = SYNTAX.matcher(declaration);
        if (!parts.matches()) {
            throw new IllegalArgumentException("not a parameter: " + declaration);
        }
        return new Formal(
                parts.group(2),
                Sort.valueOf(parts.group(3)),
                parts.group(1).isEmpty() ? Direction.IN : parts.group(1).equals(">") ? Direction.OUT : Direction.INOUT,
                parts.group(4).equals("[]"),
                parts.group(4).equals("?"),
                Objects.requireNonNullElse(parts.group(5), ""),
                parts.group(6) == null ? List.of() : List.of(parts.group(6).split(",")));
    }

    /** A case gives MPI's arguments, less buffers, array lengths and outputs. */
    public boolean isInCase() {
        return direction != Direction.OUT && sort != Sort.BUFFER && fixed.isEmpty();
    }

    Parameter parameter() {
        return new Parameter(name, sort, array, optional);
    }

    /** The type in C of the argument, of an item of the array, or of what an output points to. */
    public String cType(Form form) {
        return switch (sort) {
            case COUNT -> form.isWide() ? "MPI_Count" : "int";
            case BYTES, DISPLACEMENT -> form.isWide() ? "MPI_Count" : "MPI_Aint";
            case EXTENT_DISPL, BYTE_DISPL -> form.isWide() ? "MPI_Aint" : "int";
            case TYPE -> "MPI_Datatype";
            case COMM -> "MPI_Comm";
            case REQUEST -> "MPI_Request";
            case STATUS -> "MPI_Status";
            case INFO -> "MPI_Info";
            case BUFFER -> "void *";
            default -> "int";
        };
    }
}
