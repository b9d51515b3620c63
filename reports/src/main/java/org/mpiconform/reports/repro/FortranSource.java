package org.mpiconform.reports.repro;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Operand;

/** A program in Fortran while it is being written. All its calls go through one interface. */
final class FortranSource extends Printer {
    private static final String ADDRESS = "integer(MPI_ADDRESS_KIND)";

    private static final Snippets SNIPPETS = new Snippets("fortran.txt");
    private static final int LONGEST_STRING = 80;

    private final Binding binding;
    private final Set<String> declarations = new LinkedHashSet<>();
    private final Set<String> snippets = new HashSet<>();
    private final FortranCalls calls = new FortranCalls(this);
    private boolean callsC;

    FortranSource(Subject subject) {
        super(subject);
        List<Binding> used = subject.steps().stream()
                .map(Step::binding)
                .filter(Binding::isFortran)
                .distinct()
                .toList();
        if (used.size() > 1) {
            throw subject.unwritable("it uses several Fortran interfaces");
        }
        binding = used.get(0);
    }

    @Override
    String language() {
        return "Fortran";
    }

    @Override
    String choice(String condition, String then, String otherwise) {
        return "merge(int(" + then + ", int64), int(" + otherwise + ", int64), " + condition + ")";
    }

    @Override
    String not(String condition) {
        return ".not. " + condition;
    }

    @Override
    String assignment(String variable, String value) {
        return variable + " = " + value;
    }

    @Override
    String item(String array, String index) {
        return array + "(" + index + ")";
    }

    @Override
    String loopHead(String counter, String from, String to) {
        declaration("integer(int64) :: " + counter);
        return "do " + counter + " = " + from + ", " + last(to);
    }

    private static String last(String end) {
        return end.matches("-?\\d+") ? Long.toString(Long.parseLong(end) - 1) : end + " - 1";
    }

    @Override
    String loopEnd() {
        return "end do";
    }

    @Override
    String opening(String condition) {
        return "if (" + condition + ") then";
    }

    @Override
    String closing() {
        return "end if";
    }

    @Override
    String or() {
        return " .or. ";
    }

    @Override
    String and() {
        return " .and. ";
    }

    @Override
    String continuation() {
        return " &";
    }

    @Override
    String neighbour(int by) {
        return "mod(" + rank() + " + " + by + ", " + subject.ranks() + ")";
    }

    @Override
    String text(Value value) {
        if (value.equals(Operand.ANCHOR.value())) {
            return anchor();
        }
        if (value.equals(Operand.EXTRA_STATE.value())) {
            return "0";
        }
        if (value instanceof Value.Sym symbol) {
            if (Character.isLowerCase(symbol.name().charAt(0))) {
                throw subject.unwritable("its callbacks are in C, and its program would be in Fortran");
            }
            return "MPI_" + Sort.standardNameInContents(symbol.name());
        }
        if (value instanceof Value.Address address) {
            anchor();
            return "anchor_address" + Fold.offset(address.offset(), List.of());
        }
        if (value instanceof Value.Text text) {
            return quoted(text.text());
        }
        long number = ((Value.Num) value).value();
        return number == Long.MIN_VALUE
                ? "(-huge(0_int64) - 1)"
                : number + (Math.abs(number) > Integer.MAX_VALUE ? "_int64" : "");
    }

    /** Only plain characters stand between quotes, where compilers and the preprocessor all leave them alone. */
    private static String quoted(String text) {
        List<String> parts = new ArrayList<>();
        Matcher part = Pattern.compile("(?s)([\\w .,:;()\\[\\]%/=<>+-]{1," + LONGEST_STRING + "})|.")
                .matcher(new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
        while (part.find()) {
            parts.add(part.group(1) == null ? "char(" + (int) part.group().charAt(0) + ")" : "'" + part.group() + "'");
        }
        return parts.isEmpty() ? "''" : String.join(" // ", parts);
    }

    @Override
    String check(String observed, String condition) {
        snippets.add("expect");
        return "call expect(" + quoted(condition) + ", " + condition + ", int(" + observed + ", int64))";
    }

    @Override
    String show(String observed) {
        return "print '(a, i0)', 'observed ', " + observed;
    }

    @Override
    String say(String text) {
        return "print '(a)', " + quoted(text) + "; flush (output_unit)";
    }

    @Override
    String checkText(String observed, String condition, List<Value> choices) {
        use("expect-text");
        return "call expect_text(" + choices.stream().map(this::text).collect(Collectors.joining(" // ' or ' // "))
                + ", " + condition + ", " + observed + ")";
    }

    @Override
    void declare(List<Operand.Variable> variables) {
        variables.forEach(calls::declare);
    }

    @Override
    String converted(Operand value, Operand.Variable variable) {
        return text(value) + (variable.sort() == Sort.LOGICAL ? " /= 0" : "");
    }

    @Override
    String compound(Operand operand) {
        return calls.compound(operand);
    }

    @Override
    void invoke(Joint invoke) {
        calls.invoke(invoke);
    }

    @Override
    void barrier() {
        if (subject.ranks() > 1) {
            line("call MPI_Barrier(MPI_COMM_WORLD, ierror)");
        }
    }

    @Override
    void allocate(Joint allocate) {
        calls.allocate(allocate);
    }

    @Override
    void store(Joint store) {
        onEach(store, rank -> {
            Instruction.Store own = store.on(rank, Instruction.Store.class);
            return text(own.place().pointer()) + "(0:) = transfer([integer :: " + text(own.value())
                    + ", 0], [0_int8], 8)";
        });
    }

    @Override
    void createFile(Joint create) {
        calls.createFile((Instruction.CreateFile) create.first());
    }

    @Override
    Check check(int rank, Instruction.Observe observe) {
        return calls.check(observe);
    }

    @Override
    void observeOtherwise(Joint observe) {
        if (!calls.observeArray((Instruction.Observe) observe.first())) {
            super.observeOtherwise(observe);
        }
    }

    @Override
    String declareArray(Buffer buffer, String name) {
        if (buffer.hasOwnMemory()) {
            return array(buffer, name);
        }
        if (!ranks().allMatch(rank -> buffer.place(rank).equals(Optional.of(Operand.ANCHOR)))) {
            throw subject.unwritable("in Fortran, a buffer is an array of its own or MPI_BOTTOM on all ranks");
        }
        return anchor();
    }

    private String array(Buffer buffer, String name) {
        String array = declare("integer(int8), allocatable, asynchronous, dimension(:)", name);
        line("allocate (" + array + "(" + buffer.low + ":" + buffer.high + "))");
        return array;
    }

    @Override
    String declareWanted(Buffer buffer) {
        return array(buffer, "want");
    }

    @Override
    String valueOf(String function, String rank, String index) {
        use(function);
        return function + "(" + (rank.contains("round") ? "int(" + rank + ")" : rank) + ", int(" + index + ", int64))";
    }

    @Override
    String declareCounter(String name) {
        return declare("integer", name);
    }

    @Override
    String comparison(List<String> a, String count) {
        use("differences");
        String range = "(" + a.get(2) + ":" + last(a.get(3)) + ")";
        return count + " = differences(" + a.get(0) + range + ", " + a.get(1) + range + ", int(" + a.get(2)
                + ", int64))";
    }

    boolean has(String snippet) {
        return SNIPPETS.has(snippet);
    }

    void use(String snippet) {
        snippets.add(snippet);
    }

    void declaration(String text) {
        declarations.add(text);
    }

    String declare(String type, String name) {
        String fresh = fresh(name);
        declaration(type + " :: " + fresh);
        return fresh;
    }

    /** The block in which absolute addresses lie. */
    String anchor() {
        declaration("integer(int8), volatile, save :: anchor(-2**20:2**20)");
        declaration(ADDRESS + " :: anchor_address");
        return "anchor";
    }

    boolean isF08() {
        return binding == Binding.F08;
    }

    /** A handle as an integer. */
    String raw(String handle) {
        return isF08() ? handle + "%MPI_VAL" : handle;
    }

    /** Adds the functions that set and get attributes in C. */
    void callC() {
        callsC = true;
    }

    String program(List<String> about, String launch) {
        walk();
        String build =
                callsC ? "mpicc -DIN_C -x c -c repro.F90 -o in_c.o && mpifort repro.F90 in_c.o" : "mpifort repro.F90";
        StringBuilder text = new StringBuilder(callsC ? "#ifndef IN_C\n" : "");
        List<String> notes = new ArrayList<>(about);
        if (binding == Binding.MPIF && subject.ranks() > 1) {
            notes.add("With mpif.h, gfortran 10 and later may need -fallow-argument-mismatch.");
        }
        Heading.of(subject, notes, List.of(build + " -o repro && " + launch + " ./repro"))
                .forEach(line -> text.append("! ")
                        .append(callsC ? line.replaceAll("['\"]", "`") : line)
                        .append('\n'));
        text.append("program repro\n    use, intrinsic :: iso_c_binding\n    use, intrinsic :: iso_fortran_env\n")
                .append(
                        binding == Binding.MPIF
                                ? "    implicit none\n    include 'mpif.h'\n"
                                : "    use " + (isF08() ? "mpi_f08" : "mpi") + "\n    implicit none\n")
                .append("""
                    interface
                        integer(c_int) function c_alarm(seconds) bind(c, name='alarm')
                            import :: c_int
                            integer(c_int), value :: seconds
                        end function
                    end interface
                    """.indent(4));
        SNIPPETS.among(callsC ? Set.of("interface") : Set.of()).forEach(part -> text.append(part.indent(4)));
        text.append("    integer :: ierror")
                .append(tellsRanks() ? ", rank" : "")
                .append("\n    logical :: wrong = .false.\n");
        declarations.forEach(
                declaration -> text.append("    ").append(declaration).append('\n'));
        text.append("\n    call MPI_Init(ierror)\n    ierror = c_alarm(")
                .append(seconds())
                .append(") ! Ends a hang.\n");
        if (tellsRanks()) {
            text.append("    call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)\n");
        }
        if (declarations.contains(ADDRESS + " :: anchor_address")) {
            text.append("    call MPI_Get_address(anchor(0), anchor_address, ierror)\n");
        }
        text.append(body("    ")).append("    call MPI_Finalize(ierror)\n    if (wrong) stop 1\ncontains\n");
        text.append(String.join("\n", SNIPPETS.among(snippets))
                        .replace("HANDLE", isF08() ? "type(MPI_Datatype)" : "integer"))
                .append("end program\n");
        return text + String.join("", SNIPPETS.among(callsC ? Set.of("in-c") : Set.of()));
    }
}
