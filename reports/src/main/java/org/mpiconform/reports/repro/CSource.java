package org.mpiconform.reports.repro;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Notation;
import org.mpiconform.model.program.Operand;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.results.recorded.RecordedObservation;

/** A program in C while it is being written. */
final class CSource extends Printer {
    static final String MAIN =
            "\nint main(int argc, char **argv) {\n    MPI_Init(&argc, &argv);\n    setbuf(stdout, NULL);\n";
    static final String END = "    MPI_Finalize();\n    return wrong;\n}\n";

    private static final Snippets SNIPPETS = new Snippets("c.txt");

    private final Set<String> snippets = new HashSet<>();
    private final SortedSet<String> headers = new TreeSet<>(Set.of("stdio", "unistd"));
    /** Declarations with a {@code %d} for a size, and the largest that is needed. */
    private final SortedMap<String, Long> globals = new TreeMap<>();

    /** Whether this is a function that is called many times, and so prints only what is wrong. */
    private final boolean repeated;

    private final CCalls calls = new CCalls(this);
    private final CMemory memory = new CMemory(this);
    private final CObservations observations = new CObservations(this);
    private final CFiles files;

    private CSource(Subject subject, boolean repeated) {
        super(subject);
        this.repeated = repeated;
        this.files = new CFiles(this);
        use(repeated ? "expect-quietly" : "expect");
    }

    static String snippet(String name) {
        return SNIPPETS.text(name);
    }

    static CSource of(Subject subject, boolean repeated) {
        CSource source = new CSource(subject, repeated);
        source.walk();
        source.calls.markUnread();
        return source;
    }

    @Override
    String language() {
        return "C";
    }

    @Override
    String text(Value value) {
        if (value instanceof Value.Sym symbol) {
            return name(symbol);
        }
        if (value instanceof Value.Address address) {
            use("anchor", "address");
            return "address_of(" + address.offset() + ")";
        }
        if (value instanceof Value.Text text) {
            return Constants.quoted(text.text());
        }
        return value.equals(Value.of(Long.MIN_VALUE)) ? "(-" + Long.MAX_VALUE + " - 1)" : value.toString();
    }

    private String name(Value.Sym symbol) {
        if (symbol.equals(Operand.NULL.value()) || symbol.equals(Operand.EXTRA_STATE.value())) {
            return "NULL";
        }
        String name = symbol.equals(Operand.ANCHOR.value()) ? "anchor" : symbol.name();
        if (name.equals("UNWEIGHTED")) {
            use("unweighted");
            return "unweighted()";
        }
        if (!Character.isLowerCase(name.charAt(0))) {
            return "MPI_" + Sort.standardNameInContents(name);
        }
        use(name);
        return name;
    }

    @Override
    String compound(Operand operand) {
        if (operand instanceof Operand.Modes modes) {
            return modes.items().isEmpty()
                    ? "0"
                    : modes.items().stream().map(this::text).collect(Collectors.joining(" | "));
        } else if (operand instanceof Operand.Field field) {
            return text(field.status()) + ".MPI_" + field.name();
        }
        Operand.Pointee pointee = (Operand.Pointee) operand;
        return "*(" + pointee.sort().cType(Form.PLAIN) + " *)" + term(pointee.pointer());
    }

    /** In brackets, if it is a sum. */
    String term(Operand operand) {
        return operand instanceof Operand.Sum ? "(" + text(operand) + ")" : text(operand);
    }

    @Override
    void declare(List<Operand.Variable> variables) {
        calls.declare(variables);
    }

    @Override
    void assign(Joint assign) {
        if (!calls.initialize(assign)) {
            super.assign(assign);
        }
    }

    @Override
    void invoke(Joint invoke) {
        if (call().result() == Sort.FILE && ((Instruction.Invoke) invoke.first()).own()) {
            files.open(invoke, calls.expression(invoke));
        } else {
            calls.invoke(invoke);
        }
    }

    @Override
    void invokeOrRaise(Joint invoke, Runnable then) {
        if (call().result() == Sort.FILE) {
            invoke(invoke);
            then.run();
            return;
        }
        use("on-error");
        line("on_error(MPI_ERRORS_RETURN);");
        String error = declare("int", "error", " = " + calls.expression(invoke));
        line("on_error(MPI_ERRORS_ARE_FATAL);");
        expectError(error);
        if (call().result() == Sort.NOTHING) {
            when(error + " == MPI_SUCCESS", then);
        } else {
            stopIf(error + " != MPI_SUCCESS");
            then.run();
        }
    }

    @Override
    void barrier() {
        if (subject.ranks() > 1) {
            line("MPI_Barrier(MPI_COMM_WORLD);");
        }
    }

    @Override
    boolean freesReturnedTypes() {
        return true;
    }

    @Override
    void allocate(Joint allocate) {
        memory.allocate(allocate);
    }

    @Override
    void store(Joint store) {
        String statement = assignment(
                pick(rank -> text(store.on(rank, Instruction.Store.class).place())),
                pick(rank -> text(store.on(rank, Instruction.Store.class).value())));
        onEach(store, rank -> statement);
    }

    @Override
    String declareArray(Buffer buffer, String name) {
        return memory.declare(buffer, name);
    }

    @Override
    String declareWanted(Buffer buffer) {
        return memory.declareWanted(buffer);
    }

    @Override
    void releaseWanted(Buffer buffer, String name) {
        memory.release(buffer, name);
    }

    @Override
    void endStep() {
        buffers().stream()
                .filter(buffer -> buffer.hasOwnMemory() && !buffer.fenced)
                .forEach(buffer -> memory.release(buffer, buffer.name()));
    }

    /** A program that makes many calls must not run out of memory. */
    boolean freesMemory() {
        return repeated || subject.shown == null;
    }

    @Override
    boolean hasTypedArrays() {
        return true;
    }

    @Override
    void stepBetweenRanks(long step) {
        global("#define VALUE(rank, i) (%d * ((rank) + 1) + (i)) /* Tells where an element was at first. */", step);
    }

    @Override
    String valueOf(String function, String rank, String index) {
        use(function);
        return function + "(" + rank + ", " + index + ")";
    }

    @Override
    List<String> table(List<Demand.Stretch> stretches, String assignment) {
        return CMemory.table(stretches, assignment);
    }

    @Override
    String declareCounter(String name) {
        return calls.mayBeUnread(declare("long", name, ""));
    }

    @Override
    String comparison(List<String> arraysAndRange, String count) {
        use("compare");
        return "COMPARE(" + String.join(", ", arraysAndRange) + ", " + count + ");";
    }

    @Override
    void createFile(Joint create) {
        files.create((Instruction.CreateFile) create.first());
    }

    @Override
    void load(Joint load, Buffer source) {
        files.load(load, source);
    }

    @Override
    void fill(Joint fill, Buffer buffer) {
        new CValues(this).fill(fill, buffer);
    }

    @Override
    void collect(Joint collect, Buffer buffer) {
        new CValues(this).collect(collect, buffer);
    }

    @Override
    void observeData(Joint observe, Buffer buffer) {
        if (((Instruction.Observe) observe.first()).notation() == Notation.IMAGE) {
            files.expectInMemory(observe, buffer);
        } else {
            super.observeData(observe, buffer);
        }
    }

    @Override
    void observeOtherwise(Joint observe) {
        if (((Instruction.Observe) observe.first()).notation() == Notation.FILE) {
            files.expectOnDisk();
        } else if (!observations.write(observe)) {
            super.observeOtherwise(observe);
        }
    }

    @Override
    Check check(int rank, Instruction.Observe observe) {
        return observations.check(rank, observe);
    }

    String mayBeUnread(String name) {
        return calls.mayBeUnread(name);
    }

    /** Whether a key of the program has a callback that records. */
    boolean recordsDeletions() {
        return snippets.stream().anyMatch(name -> name.startsWith("record_"));
    }

    @Override
    String check(String observed, String condition) {
        return "EXPECT(" + observed + ", " + condition + ");";
    }

    @Override
    String show(String observed) {
        return "printf(\"observed %lld\\n\", (long long)" + observed + ");";
    }

    @Override
    String say(String text) {
        return repeated ? "" : "puts(\"" + text + "\");";
    }

    @Override
    String checkText(String observed, String condition, List<Value> choices) {
        use(repeated ? "expect-text-quietly" : "expect-text");
        include("string");
        return "EXPECT_TEXT(" + observed + ", " + condition + ");";
    }

    @Override
    void assume(RecordedObservation premise, String observed) {
        String same = declare(
                "int",
                "same_reading",
                " = " + observed + " == " + text(premise.value().orElseThrow()));
        line("/* The standard allows other answers too, but the rest follows from this one. */");
        if (subject.ranks() > 1) {
            line("MPI_Bcast(&" + same + ", 1, MPI_INT, " + premise.rank() + ", MPI_COMM_WORLD);");
        }
        line("if (!" + same + ") return"
                + (repeated ? ";" : " puts(\"nothing to check under this reading\"), MPI_Finalize();"));
    }

    void use(String... names) {
        for (String name : names) {
            snippets.add(name);
            SNIPPETS.needs(name).forEach(need -> {
                if (need.endsWith(".h")) {
                    include(need.replace(".h", ""));
                } else {
                    use(need);
                }
            });
        }
    }

    void include(String... names) {
        headers.addAll(List.of(names));
    }

    void global(String declaration, long size) {
        globals.merge(declaration, size, Math::max);
    }

    /** Declares a variable under a new name. */
    String declare(String type, String name, String rest) {
        String fresh = fresh(name);
        line(type + (type.endsWith("*") ? "" : " ") + fresh + rest + ";");
        return fresh;
    }

    /** Checks the code that this step's call returned. */
    void expectError(String error) {
        byRank(rank -> {
            Set<String> choices = new LinkedHashSet<>();
            subject.answers(index(), rank).forEach(answer -> {
                if (!answer.mustRaise()) {
                    choices.add(error + " == MPI_SUCCESS");
                }
                Optional.ofNullable(answer.error())
                        .ifPresent(allowed -> choices.add(allowed.only()
                                .map(only -> error + " == " + text(only))
                                .orElse(error + " != MPI_SUCCESS")));
            });
            if (choices.containsAll(List.of(error + " == MPI_SUCCESS", error + " != MPI_SUCCESS"))) {
                return List.of();
            }
            checked();
            return List.of("MPI_Error_class(" + error + ", &" + error + ");", check(error, String.join(or(), choices)));
        });
    }

    /** Ends the program where a library may fairly give nothing to go on with. */
    void stopIf(String condition) {
        line("if (" + condition + ") return" + (repeated ? ";" : " MPI_Finalize(), wrong;"));
    }

    /** Declares here what another part of the same program needs. */
    void share(CSource other) {
        snippets.addAll(other.snippets);
        headers.addAll(other.headers);
        other.globals.forEach(this::global);
    }

    List<String> heading(List<String> about, String launch) {
        return Heading.of(subject, about, List.of("mpicc repro.c -o repro && " + launch + " ./repro"));
    }

    String program(List<String> about, String launch) {
        return preamble(heading(about, launch)) + MAIN + statements() + END;
    }

    /** All that comes before the functions. */
    String preamble(List<String> heading) {
        StringBuilder text = new StringBuilder("/*\n");
        heading.forEach(line -> text.append(" * ").append(line).append('\n'));
        text.append(" */\n#include <mpi.h>\n");
        headers.forEach(header -> text.append("#include <").append(header).append(".h>\n"));
        text.append('\n');
        globals.forEach((declaration, size) ->
                text.append(declaration.replace("%d", size.toString())).append('\n'));
        return text + String.join("\n", SNIPPETS.among(snippets));
    }

    String statements() {
        return "    alarm(" + seconds() + "); /* Ends a hang. */\n"
                + (tellsRanks() ? "    int rank;\n    MPI_Comm_rank(MPI_COMM_WORLD, &rank);\n" : "")
                + "\n" + body("    ");
    }
}
