package org.mpiconform.adapters.library;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.standard.Edition;

/** Writes the part of the C probe that calls each procedure with the operands of an instruction. */
final class Stubs {
    static final String FILE = "stubs.c";

    private Stubs() {}

    static String source() {
        StringBuilder stubs =
                new StringBuilder("/* Generated from the descriptions of the procedures. */\n#include \"probe.h\"\n");
        StringBuilder table = new StringBuilder("\nconst stub stubs[] = {\n");
        for (Procedure procedure : Procedure.all()) {
            new TreeMap<>(procedure.forms()).forEach((form, edition) -> {
                String name = form.cName(procedure.name());
                stubs.append(stub(name, procedure.formals(form), form, edition));
                table.append("    {\"%1$s\", call_%1$s},\n".formatted(name));
            });
        }
        return stubs.append(table).append("    {NULL, NULL}};\n").toString();
    }

    private static String stub(String name, List<Formal> formals, Form form, Edition edition) {
        StringBuilder before = new StringBuilder();
        StringBuilder after = new StringBuilder();
        List<String> arguments = new ArrayList<>();
        for (Formal formal : formals) {
            String operand = "a[" + arguments.size() + "]";
            if (formal.direction() == Formal.Direction.OUT && formal.sort().takesNumbers()) {
                before.append("    %s %s = -POISON;\n".formatted(formal.cType(form), formal.name()));
                after.append("    referenced(%s)->number = %s;\n".formatted(operand, formal.name()));
                arguments.add("&" + formal.name());
            } else {
                arguments.add(argument(formal, form, operand));
            }
        }
        String types = formals.stream().map(formal -> declared(formal, form)).collect(Collectors.joining(", "));
        return "\n"
                + (edition == Edition.MPI_3_1
                        ? "#define use_%1$s %1$s\n".formatted(name)
                        : optional(name, types, edition))
                + """
                static void call_%1$s(value *const *a) {
                    int (*procedure)(%2$s) = use_%1$s;
                %3$s    if (!procedure) {
                        skip("the library has no %1$s");
                    }
                    *running = "%1$s";
                    check(procedure(%4$s));
                %5$s}
                """.formatted(name, types, before, String.join(", ", arguments), after);
    }

    /** A library may have a procedure of a later edition than it claims, which {@code --edition} then reaches. */
    private static String optional(String name, String types, Edition edition) {
        return """
                #if MPI_SINCE(%3$s)
                #define use_%1$s %1$s
                #elif defined(__ELF__) && defined(__GNUC__)
                extern int use_%1$s(%2$s) __asm__("%1$s") __attribute__((weak));
                #else
                #define use_%1$s NULL
                #endif
                """.formatted(name, types, edition.number().replace(".", ", "));
    }

    private static String declared(Formal formal, Form form) {
        boolean input = formal.direction() == Formal.Direction.IN;
        if (formal.sort() == Sort.BUFFER) {
            return (input ? "const " : "") + formal.cType(form);
        }
        return !input
                ? formal.cType(form) + " *"
                : formal.array() ? "const " + formal.cType(form) + " *" : formal.cType(form);
    }

    private static String argument(Formal formal, Form form, String operand) {
        if (formal.array()) {
            return "array_of_" + formal.cType(form) + "(" + operand + ")";
        }
        boolean input = formal.direction() == Formal.Direction.IN;
        return switch (formal.sort()) {
            case BUFFER -> "pointer_of(" + operand + ")";
            case TYPE -> input ? "type_of(" + operand + ")" : "&referenced(" + operand + ")->type";
            case COMM -> input ? "comm_of(" + operand + ")" : "&referenced(" + operand + ")->comm";
            case REQUEST -> "&referenced(" + operand + ")->request";
            case STATUS -> "status_of(" + operand + ")";
            case INFO -> "MPI_INFO_NULL";
            default -> "(" + formal.cType(form) + ")number_of(" + operand + ")";
        };
    }
}
