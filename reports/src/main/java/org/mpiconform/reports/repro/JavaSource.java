package org.mpiconform.reports.repro;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.language.JavaBinding;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Operand;

/** A program for Open MPI's Java bindings while it is being written. */
final class JavaSource extends Printer {
    private static final Pattern NAME = Pattern.compile("(?<![.\\w])[a-z]\\w*\\b(?!\\()");
    private static final int ALIGNMENT = 64;

    private static final Set<Call> MEASURES = Set.of(Call.TYPE_SIZE, Call.TYPE_GET_EXTENT, Call.TYPE_GET_TRUE_EXTENT);

    private String path = "";

    JavaSource(Subject subject) {
        super(subject);
    }

    @Override
    String language() {
        return "Java";
    }

    @Override
    String text(Value value) {
        if (value instanceof Value.Sym symbol && !value.equals(Operand.ANCHOR.value())) {
            String name = symbol.name();
            return "MPI."
                    + (Sort.TYPE.symbols().contains(name)
                            ? JavaBinding.type(name).orElseThrow(() -> subject.unwritable("Java has no MPI_" + name))
                            : name);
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
    String compound(Operand operand) {
        if (operand instanceof Operand.Modes modes) {
            return modes.items().stream().map(this::text).collect(Collectors.joining(" | "));
        }
        throw lacks();
    }

    /** A variable is declared where it is set. */
    @Override
    void declare(List<Operand.Variable> variables) {}

    @Override
    void assign(Joint assign) {
        Operand.Variable variable = ((Instruction.Assign) assign.first()).variable();
        String value =
                pick(rank -> text(assign.on(rank, Instruction.Assign.class).value()));
        line(assignment(target(variable), value));
    }

    private String target(Operand.Variable variable) {
        return isBound(variable) ? text(variable) : "var " + bind(variable, fresh(variable.name()));
    }

    @Override
    void invoke(Joint joint) {
        Instruction.Invoke first = (Instruction.Invoke) joint.first();
        List<Formal> formals = first.formals();
        if (formals.stream().anyMatch(formal -> formal.sort() == Sort.KEYVAL || formal.sort() == Sort.WIN_KEYVAL)
                || (first.own() && call().usesWindow())
                || first.form() != Form.PLAIN) {
            throw lacks();
        }
        if (first.own() && !isThroughJava() && MEASURES.contains(call())) {
            throw subject.unwritable("it asks for sizes or bounds both in C and in Java");
        }
        Map<String, String> others = new HashMap<>();
        for (String statement :
                JavaBinding.spelling(first.cName()).orElseThrow(this::lacks).split("; ", -1)) {
            String[] sides = statement.split(" = ", -1);
            if (statement.endsWith(" = unknown")) {
                continue;
            }
            String value = NAME.matcher(sides[sides.length - 1])
                    .replaceAll(name -> Matcher.quoteReplacement(
                            name.group().equals("new") ? "new" : argument(joint, name.group(), others)));
            String left = sides.length == 1 ? "" : assigned(first, sides[0], others);
            onEach(joint, rank -> left + value + ";");
        }
        if (first.own() && call().result() == Sort.FILE) {
            barrier();
            line("java.nio.file.Files.deleteIfExists(" + path + "); // It lives on while it is open.");
        }
    }

    private boolean isThroughJava() {
        return step().binding() == Binding.JAVA || subject.model.platform().isJavaBinding();
    }

    private static int positionOf(Instruction.Invoke invoke, String name) {
        return invoke.formals().stream().map(Formal::name).toList().indexOf(name);
    }

    private String assigned(Instruction.Invoke invoke, String name, Map<String, String> others) {
        int position = positionOf(invoke, name);
        if (position < 0) {
            return "var " + others.computeIfAbsent(name, this::fresh) + " = ";
        }
        return invoke.operands().get(position) instanceof Operand.Variable variable ? target(variable) + " = " : "";
    }

    private String argument(Joint joint, String name, Map<String, String> others) {
        int position = positionOf((Instruction.Invoke) joint.first(), name);
        if (position < 0) {
            return Objects.requireNonNull(others.get(name));
        }
        Formal formal = ((Instruction.Invoke) joint.first()).formals().get(position);
        return pick(rank -> {
            Operand operand =
                    joint.on(rank, Instruction.Invoke.class).operands().get(position);
            return operand instanceof Operand.Array array
                    ? array.items().stream()
                            .map(item -> narrow(formal, item))
                            .collect(Collectors.joining(
                                    ", ", "new " + (formal.sort() == Sort.TYPE ? "Datatype" : "int") + "[] {", "}"))
                    : narrow(formal, operand);
        });
    }

    private String narrow(Formal formal, Operand operand) {
        String text = text(operand);
        if (text.matches("-?\\d+L") && !formal.cType(Form.PLAIN).equals("MPI_Offset")) {
            throw subject.unwritable("Java's calls take no number as large as " + text.replace("L", ""));
        }
        return text;
    }

    /** In a case, a type is measured in C, whatever unit the bindings have. */
    @Override
    List<Instruction> spelledOut(Instruction.Measure measure) {
        return subject.model.platform().isJavaBinding() || (isThroughJava() && !call().isConstructor())
                ? measure.spelledOut(Form.PLAIN)
                : List.of();
    }

    @Override
    void barrier() {
        line("MPI.COMM_WORLD.barrier();");
    }

    @Override
    void allocate(Joint allocate) {
        throw lacks();
    }

    @Override
    void createFile(Joint joint) {
        Instruction.CreateFile create = (Instruction.CreateFile) joint.first();
        path = fresh("path");
        line("var " + path + " = java.nio.file.Path.of(\"mpi-repro-" + index() + ".tmp\");");
        byRank(rank -> rank == 0 && create.exists()
                ? List.of("java.nio.file.Files.write(" + path + ", new byte[" + create.size() + "]);")
                : List.of());
        barrier();
        bind(create.name(), path + ".toString()");
    }

    @Override
    String declareArray(Buffer buffer, String name) {
        String array = fresh(name);
        String low = "Math.floorDiv(" + buffer.low + ", " + ALIGNMENT + ") * " + ALIGNMENT;
        line("var " + array + " = "
                + (buffer.isPacked()
                        ? "new byte[" + buffer.high + "];"
                        : "MPI.newByteBuffer(" + buffer.high + " - " + low + ").position(-" + low + ").slice();"));
        return array;
    }

    /** Only the status of a message is looked at. */
    @Override
    boolean checksData() {
        return false;
    }

    @Override
    void observeData(Joint observe, Buffer buffer) {
        if (subject.shown != null || call() != Call.SENDRECV) {
            throw subject.unwritable("the data of a call is not checked in Java");
        }
    }

    @Override
    Check check(int rank, Instruction.Observe observe) {
        return switch (observe.notation()) {
            case NUMBER, COUNT, BOUND -> Check.of(this, text(observe.operands().get(0)));
            case TEXT -> {
                String observed = text(observe.operands().get(0));
                yield Check.ofText(observed, value -> observed + ".equals(" + text(value) + ")");
            }
            default -> throw lacks();
        };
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
    String checkText(String observed, String condition, List<Value> choices) {
        return check(observed, condition);
    }

    String program(List<String> about, String launch) {
        walk();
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
