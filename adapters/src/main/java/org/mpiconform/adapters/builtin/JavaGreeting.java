package org.mpiconform.adapters.builtin;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Named;
import org.mpiconform.reference.BasicType;
import org.mpiconform.reference.FloatFormat;
import org.mpiconform.reference.Mpi;
import org.mpiconform.reference.Platform;
import org.mpiconform.reference.Predefined;

/** The built-in implementation has no compilers to ask, so it states its platform. */
public final class JavaGreeting {
    static final Map<String, Integer> CONSTANTS = new TreeMap<>(Map.of(
            "UNDEFINED", Mpi.UNDEFINED,
            "MAX_OBJECT_NAME", Mpi.MAX_OBJECT_NAME,
            "C", Mpi.ORDER_C,
            "FORTRAN", Mpi.ORDER_FORTRAN,
            "BLOCK", Mpi.DISTRIBUTE_BLOCK,
            "CYCLIC", Mpi.DISTRIBUTE_CYCLIC,
            "NONE", Mpi.DISTRIBUTE_NONE,
            "DFLT", Mpi.DISTRIBUTE_DFLT_DARG));

    private JavaGreeting() {}

    static List<String> lines(int ranks) {
        List<String> lines = new ArrayList<>();
        lines.add(Wire.line(
                "hello " + Wire.VERSION + " " + ranks + " 5 0", new Value.Text("Built-in Java implementation")));
        CONSTANTS.forEach((name, value) -> lines.add(line("constant", name, value)));
        lines.addAll(platform(true));
        return lines;
    }

    /** The end of a greeting: the types of C, and perhaps those of Fortran. */
    public static List<String> platform(boolean fortran) {
        List<String> lines = new ArrayList<>();
        for (BasicType type : BasicType.values()) {
            String symbol = symbol(type.mpiName());
            if (Named.valueOf(symbol).origin() != Named.Origin.FORTRAN_SIZED) {
                lines.add(line(
                        "layout",
                        symbol,
                        type.size(),
                        type.alignment(),
                        type.floatFormat().map(JavaGreeting::digits).orElse(0)));
            }
        }
        if (fortran) {
            addKinds(lines);
        }
        lines.add("endian " + (Platform.BYTE_ORDER.equals(ByteOrder.LITTLE_ENDIAN) ? "little" : "big"));
        lines.add("provides "
                + Predefined.names().stream().map(JavaGreeting::symbol).collect(Collectors.joining(" ")));
        lines.add("ready");
        return lines;
    }

    static String symbol(String mpiName) {
        return mpiName.substring("MPI_".length());
    }

    private static String line(Object... words) {
        return Arrays.stream(words).map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static int digits(FloatFormat format) {
        return switch (format) {
            case BINARY32 -> 24;
            case BINARY64 -> 53;
            case X87_EXTENDED -> 64;
            case BINARY128 -> 113;
        };
    }

    private static void addKinds(List<String> lines) {
        Platform.INTEGER_KINDS.forEach(
                kind -> lines.add(line("kind SIGNED", kind.kind(), kind.kind(), kind.kind(), 0, 0, kind.range())));
        Platform.LOGICAL_KINDS.forEach(kind -> lines.add(line("kind LOGICAL", kind, kind, kind, 0, 0, 0)));
        for (Platform.RealKind kind : Platform.REAL_KINDS) {
            int size = kind.format().size();
            lines.add(line("kind REAL", size, size, size, digits(kind.format()), kind.precision(), kind.range()));
        }
    }
}
