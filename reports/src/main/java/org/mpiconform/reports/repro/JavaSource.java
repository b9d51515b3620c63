package org.mpiconform.reports.repro;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** A program for Open MPI's Java bindings while it is being written. */
final class JavaSource extends Source {
    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("BYTE", "BYTE"),
            Map.entry("PACKED", "PACKED"),
            Map.entry("SHORT", "SHORT"),
            Map.entry("INT16_T", "SHORT"),
            Map.entry("UINT16_T", "CHAR"),
            Map.entry("INT", "INT"),
            Map.entry("INT32_T", "INT"),
            Map.entry("LONG_LONG_INT", "LONG"),
            Map.entry("INT64_T", "LONG"),
            Map.entry("FLOAT", "FLOAT"),
            Map.entry("DOUBLE", "DOUBLE"),
            Map.entry("C_COMPLEX", "FLOAT_COMPLEX"),
            Map.entry("C_DOUBLE_COMPLEX", "DOUBLE_COMPLEX"),
            Map.entry("2INT", "INT2"),
            Map.entry("SHORT_INT", "SHORT_INT"),
            Map.entry("LONG_INT", "LONG_INT"),
            Map.entry("FLOAT_INT", "FLOAT_INT"),
            Map.entry("DOUBLE_INT", "DOUBLE_INT"));

    JavaSource(Subject subject) {
        super(subject);
    }

    @Override
    String constant(Value value) {
        if (value instanceof Value.Sym symbol) {
            String name = symbol.name();
            if (Sort.TYPE.symbols().contains(name) && !TYPES.containsKey(name)) {
                throw subject.unwritable("Java has no MPI_" + name);
            }
            return TYPES.containsKey(name)
                    ? "MPI." + TYPES.get(name)
                    : Constants.name(symbol).replace("MPI_", "MPI.");
        }
        if (value instanceof Value.Num number) {
            return number + (number.value() == (int) number.value() ? "" : "L");
        }
        if (value instanceof Value.Text text) {
            return Constants.quoted(text.text());
        }
        throw subject.unwritable("Java has no absolute addresses");
    }

    @Override
    String check(String observed, String condition) {
        return "expect(\"" + condition.replace("\\", "\\\\").replace("\"", "\\\"") + "\", " + condition + ", "
                + observed + ");";
    }

    @Override
    String show(String observed) {
        return "System.out.println(\"observed \" + " + observed + ");";
    }

    @Override
    String say(String text) {
        return "System.out.println(\"" + text + "\");";
    }

    @Override
    String commit(String type) {
        return type + ".commit();";
    }

    String declare(String type, String name, String value) {
        String fresh = fresh(name);
        line(type + " " + fresh + " = " + value + ";");
        return fresh;
    }

    String text(List<String> about, String launch) {
        String comment =
                Heading.of(subject, about, List.of("mpijavac Repro.java && " + launch + " java Repro")).stream()
                        .map(line -> " * " + line + "\n")
                        .collect(Collectors.joining("", "/*\n", " */\n"));
        return comment + """
            import mpi.*;

            public class Repro {
                static boolean wrong;

                static void expect(String condition, boolean holds, Object observed) {
                    System.out.println((holds ? "ok" : "WRONG") + ": expected " + condition + ", observed " + observed);
                    wrong |= !holds;
                }

                public static void main(String[] args) throws Exception {
                    MPI.Init(args);
                    java.util.concurrent.Executors.newSingleThreadScheduledExecutor() // Ends a hang.
                            .schedule(() -> Runtime.getRuntime().halt(3), SECONDS, java.util.concurrent.TimeUnit.SECONDS);
                    try {
            """.replace("SECONDS,", seconds() + ",")
                + (tellsRanks() ? "            int rank = MPI.COMM_WORLD.getRank();\n" : "")
                + body(" ".repeat(12))
                + """
                        MPI.Finalize();
                    } catch (MPIException | RuntimeException e) {
                        expect("success", false, e);
                    }
                    System.exit(wrong ? 1 : 0);
                }
            }
            """;
    }
}
