package org.mpiconform.adapters.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;

/** Writes the part of the probe that makes calls in Fortran. fortran.c says how their arguments get there. */
final class FortranStubs {
    static final String FILE = "interfaces.F90";

    private static final Map<Sort, String> KINDS = Map.ofEntries(
            Map.entry(Sort.BUFFER, "b"),
            Map.entry(Sort.WIN_KEYVAL, "k"),
            Map.entry(Sort.STATUS, "s"),
            Map.entry(Sort.NAME, "m"),
            Map.entry(Sort.DATAREP, "d"),
            Map.entry(Sort.TYPE, "T"),
            Map.entry(Sort.FILE, "F"),
            Map.entry(Sort.WINDOW, "W"),
            Map.entry(Sort.COMM, "C"),
            Map.entry(Sort.OP, "O"),
            Map.entry(Sort.REQUEST, "R"));

    private record Variant(Procedure procedure, Form form) {}

    private static final List<Variant> ALL = Procedure.all().stream()
            .flatMap(procedure -> procedure.forms().keySet().stream()
                    .filter(procedure::isInFortran)
                    .map(form -> new Variant(procedure, form)))
            .toList();

    private final Variant variant;
    private final List<Formal> formals;
    private final List<String> declarations = new ArrayList<>();
    private final List<String> before = new ArrayList<>();
    private final List<String> after = new ArrayList<>();

    private FortranStubs(Variant variant) {
        this.variant = variant;
        this.formals = variant.procedure.formals(variant.form);
        for (int i = 0; i < formals.size(); i++) {
            parameter(formals.get(i), i + 1);
        }
    }

    /** Zero for one that is not made in Fortran. */
    static int numberOf(Procedure procedure, Form form) {
        return ALL.indexOf(new Variant(procedure, form)) + 1;
    }

    static String signature(Procedure procedure, Form form) {
        return procedure.formals(form).stream()
                .map(formal -> (formal.array()
                                ? (formal.isRead() ? "[" : "]")
                                : formal.direction() == Formal.Direction.IN ? "<" : formal.isRead() ? "=" : ">")
                        + KINDS.getOrDefault(formal.passed(), "n"))
                .collect(Collectors.joining());
    }

    /** Fills in the two places that the fixed part leaves open. */
    static String source(String fixed) {
        StringBuilder cases = new StringBuilder();
        StringBuilder subroutines = new StringBuilder();
        for (int number = 1; number <= ALL.size(); number++) {
            cases.append("  case (%1$d)\n    call stub_%1$d()\n".formatted(number));
            subroutines.append(new FortranStubs(ALL.get(number - 1)).subroutine("stub_" + number));
        }
        return fixed.replace("  ! The generated cases go here.\n", cases)
                .replace("  ! The generated subroutines go here.\n", subroutines);
    }

    private void parameter(Formal formal, int i) {
        Sort sort = formal.passed();
        String variable = "p" + i;
        boolean handle = Character.isUpperCase(KINDS.getOrDefault(sort, "n").charAt(0));
        String type = handle ? "HANDLE(" + formal.cType(variant.form) + ")" : sort.fortranNumber(variant.form);
        String raw = handle ? "RAW(" + variable + ")" : variable;
        if (formal.array()) {
            // It is saved, since a nonblocking call may read it until it completes.
            declarations.add(type + ", allocatable, save :: " + variable + "(:)");
            declarations.add("integer(c_int64_t), pointer :: q" + i + "(:)");
            before.add("if (allocated(%1$s)) deallocate (%1$s)".formatted(variable));
            before.add("allocate (%s(n(%d)))".formatted(variable, i));
            before.add("q%1$d => items(%1$d)".formatted(i));
            before.add("%1$s = int(q%2$d, kind(%1$s))".formatted(raw, i));
            after.add("q" + i + " = " + raw);
        } else if (sort == Sort.BUFFER) {
            // Every buffer is a scalar integer, as MPI_BOTTOM is, so that mpif.h sees one kind of argument.
            declarations.add("integer, pointer :: " + variable);
            before.add("call c_f_pointer(pointers(%d), %s)".formatted(i, variable));
        } else if (sort.isReturnedText()) {
            declarations.add("character(" + sort.longest() + ") :: " + variable);
            before.add("%1$s = repeat('?', len(%1$s))".formatted(variable));
            after.add("call give(%d, %s)".formatted(i, variable));
        } else if (sort == Sort.LOGICAL) {
            declarations.add("logical :: " + variable);
            before.add(variable + " = n(" + i + ") > 0");
            after.add("n(%d) = merge(1, 0, %s)".formatted(i, variable));
        } else if (sort != Sort.STATUS) {
            declarations.add(type + " :: " + variable);
            before.add("%1$s = int(n(%2$d), kind(%1$s))".formatted(raw, i));
            after.add("n(" + i + ") = " + raw);
        }
        if (sort == Sort.WIN_KEYVAL) {
            before.add("if (which(%1$d) > 0) %2$s = window_keys(which(%1$d))".formatted(i, variable));
        }
    }

    /** A special constant cannot be held in a variable, so there is a call for each choice of them. */
    private List<String> calls(List<String> arguments) {
        int i = arguments.size() + 1;
        if (i > formals.size()) {
            return List.of(
                    "call " + variant.procedure.name(variant.form) + "( &",
                    "  " + String.join(", ", arguments) + ", ierror)");
        }
        Formal formal = formals.get(i - 1);
        List<String> lines = new ArrayList<>();
        String usual = "p" + i;
        if (formal.passed() == Sort.BUFFER) {
            choice(lines, i, "is_bottom", calls(with(arguments, "MPI_BOTTOM")));
            choice(lines, i, "is_in_place", calls(with(arguments, "MPI_IN_PLACE")));
        } else if (formal.passed() == Sort.STATUS) {
            usual = "status";
        }
        if (formal.passed() == Sort.STATUS && !formal.isRead()) {
            List<String> watched = new ArrayList<>(List.of("status = MPI_STATUS_IGNORE"));
            watched.addAll(calls(with(arguments, "MPI_STATUS_IGNORE")));
            watched.add("n(" + i + ") = count(transfer(status, [0]) /= transfer(MPI_STATUS_IGNORE, [0]))");
            choice(lines, i, "is_ignored", watched);
        }
        if (lines.isEmpty()) {
            return calls(with(arguments, usual));
        }
        lines.add("else");
        calls(with(arguments, usual)).forEach(line -> lines.add("  " + line));
        lines.add("end if");
        return lines;
    }

    private static void choice(List<String> lines, int i, String constant, List<String> body) {
        lines.add((lines.isEmpty() ? "" : "else ") + "if (which(" + i + ") == " + constant + ") then");
        body.forEach(line -> lines.add("  " + line));
    }

    private static List<String> with(List<String> arguments, String next) {
        List<String> longer = new ArrayList<>(arguments);
        longer.add(next);
        return longer;
    }

    private String subroutine(String name) {
        return List.of(declarations, before, calls(List.of()), after).stream()
                .flatMap(List::stream)
                .map(line -> "    " + line + "\n")
                .collect(Collectors.joining("", "  subroutine " + name + "()\n", "  end subroutine\n\n"));
    }
}
