package org.mpiconform.reports.repro;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;

/** A program in Fortran while it is being written. All its calls go through one interface. */
final class FortranSource extends Source {
    static final String ADDRESS = "integer(MPI_ADDRESS_KIND)";

    private static final Snippets SNIPPETS = new Snippets("fortran.txt");
    private static final int LONGEST_STRING = 80;

    private final Binding binding;
    private final Set<String> declarations = new LinkedHashSet<>();
    private final Set<String> snippets = new HashSet<>();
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
    String onRank(int rank, String then, String otherwise) {
        return "merge(" + then + ", " + otherwise + ", rank == " + rank + ")";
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
    String pickNeighbour(int by) {
        return "mod(" + rank() + " + " + by + ", " + subject.ranks() + ")";
    }

    @Override
    String constant(Value value) {
        if (value instanceof Value.Sym symbol) {
            return Constants.name(symbol);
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
    String commit(String type) {
        return statement("MPI_Type_commit", type);
    }

    static String statement(String procedure, String... arguments) {
        return "call " + procedure + "(" + String.join(", ", arguments) + ", ierror)";
    }

    void invoke(String procedure, String... arguments) {
        line(statement(procedure, arguments));
    }

    /** This step's own call. */
    void make(String... arguments) {
        invoke(step().form().cName(call().cName()), arguments);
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

    /** A variable that a call is to set. Its name cannot hide an intrinsic procedure. */
    String output(String type, String name) {
        String fresh = fresh("the_" + name);
        declaration(type + " :: " + fresh + " = " + UNSET);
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

    String handleType(String kind) {
        return isF08() ? "type(MPI_" + kind + ")" : "integer";
    }

    /** A handle as an integer. */
    String raw(String handle) {
        return isF08() ? handle + "%MPI_VAL" : handle;
    }

    String status() {
        return declare(isF08() ? "type(MPI_Status)" : "integer, dimension(MPI_STATUS_SIZE)", "the_status");
    }

    void expectText(String output, String observed) {
        expectThat(
                output,
                rank -> condition(demand(rank, output), observed, value -> observed + " == " + text(value)).stream()
                        .map(condition -> {
                            use("expect-text");
                            String expected = demand(rank, output).choices().stream()
                                    .map(choice -> text(((Demand.Exactly) choice).value()))
                                    .collect(Collectors.joining(" // ' or ' // "));
                            return "call expect_text(" + expected + ", " + condition + ", " + observed + ")";
                        })
                        .toList());
    }

    /** Adds the functions that set and get attributes in C. */
    void callC() {
        callsC = true;
    }

    String text(List<String> about, String launch) {
        String build =
                callsC ? "mpicc -DIN_C -x c -c repro.F90 -o in_c.o && mpifort repro.F90 in_c.o" : "mpifort repro.F90";
        StringBuilder text = new StringBuilder(callsC ? "#ifndef IN_C\n" : "");
        Heading.of(subject, about, List.of(build + " -o repro && " + launch + " ./repro"))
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
        text.append(String.join("\n", SNIPPETS.among(snippets))).append("end program\n");
        return text + String.join("", SNIPPETS.among(callsC ? Set.of("in-c") : Set.of()));
    }
}
