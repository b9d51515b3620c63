package org.mpiconform.adapters.library;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.mpiconform.model.abi.AbiValues;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.standard.Edition;

/** Writes the part of the C probe that calls each procedure with the operands of an instruction. */
final class Stubs {
    static final String FILE = "stubs.c";

    private final Procedure procedure;
    private final Form form;
    private final String name;
    private final StringBuilder before = new StringBuilder();
    private final StringBuilder after = new StringBuilder();
    private final List<String> arguments = new ArrayList<>();
    private String result = "";

    private Stubs(Procedure procedure, Form form) {
        this.procedure = procedure;
        this.form = form;
        this.name = procedure.name(form);
        List<Formal> formals = procedure.formals(form);
        for (int i = 0; i < formals.size(); i++) {
            parameter(formals.get(i), "a[" + i + "]", "p" + i);
        }
    }

    static String source() {
        StringBuilder text = new StringBuilder("""
                /* Generated from the descriptions of the procedures. */
                #include "probe.h"

                /* Optimizing these would take a quarter of the time that the whole probe takes to compile. */
                #if defined(__GNUC__) && !defined(__clang__) && !defined(__INTEL_COMPILER)
                #pragma GCC optimize("O0")
                #endif
                """);
        Map<String, String> table = new TreeMap<>();
        for (Procedure procedure : Procedure.all()) {
            for (Form form : procedure.forms().keySet()) {
                Stubs stub = new Stubs(procedure, form);
                text.append(stub.function());
                table.put(stub.name, stub.row());
            }
        }
        return text + "\nconst stub stubs[] = {\n" + String.join("", table.values())
                + "};\nconst size_t stub_count = LENGTH(stubs);\n" + constants() + abiValues();
    }

    /** Not every handle is a constant expression, so the table is filled in when the probe starts. */
    private static String constants() {
        List<String> names = Arrays.stream(Sort.values())
                .flatMap(sort -> sort.constants().stream())
                .distinct()
                .sorted()
                .toList();
        return """

                constant constants[%1$d];
                const size_t constant_count = %1$d;

                void define_constants(void) {
                    constant *next = constants;
                %2$s}
                """.formatted(
                names.size(),
                names.stream()
                        .map(each -> "    *next++ = (constant){\"%s\", %s(%s)};\n"
                                .formatted(each, each.equals("DISPLACEMENT_CURRENT") ? "" : "HELD", expression(each)))
                        .collect(Collectors.joining()));
    }

    private static String abiValues() {
        return AbiValues.ALL.stream()
                .map(row -> "    if (is_symbol(operand, \"%1$s\")) return HELD(MPI_%1$s);\n".formatted(row.name()))
                .collect(Collectors.joining(
                        "",
                        "\nlong long abi_value(const value *operand) {\n#ifdef STANDARD_ABI\n",
                        "#endif\n    return number_of(operand);\n}\n"));
    }

    private static String expression(String constant) {
        if (constant.equals("ERRORS_RETURN")) {
            return "returning_handler()";
        }
        return Character.isLowerCase(constant.charAt(0)) ? constant : "MPI_" + constant;
    }

    /** Each operand is evaluated before the call begins, since that may give the step up. */
    private void parameter(Formal formal, String operand, String variable) {
        Sort sort = formal.passed();
        String type = formal.cType(form);
        boolean pointer = type.endsWith("*") || sort.isHandle();
        String value = pointer ? "AS(" + type + ", " + operand + ")" : "(" + type + ")number_of(" + operand + ")";
        boolean assigned = formal.isAssigned() && sort != Sort.STATUS;
        if (formal.array()) {
            value = "array_of(" + operand + ", sizeof(" + type + "))";
            type += " *";
        } else if (sort == Sort.STATUS) {
            value = "status_of(" + operand + ", " + (formal.isRead() ? 0 : 1) + ")";
            type += " *";
        } else if (sort.isReturnedText()) {
            value = "allocate(" + operand + ", " + sort.longest() + ", 1)";
        } else if (assigned && !formal.isRead()) {
            value = sort.isHandle() ? "MPI_" + sort.nullName() : pointer ? "NULL" : "-POISON";
        }
        before.append("    %s %s = %s;\n".formatted(type, variable, value));
        if (formal.direction() == Formal.Direction.RETURNED) {
            result = variable;
        } else {
            arguments.add(assigned ? "&" + variable : variable);
        }
        if (assigned) {
            after.append("    variable_of(%s)->number = %s;\n"
                    .formatted(operand, pointer ? "HELD(" + variable + ")" : variable));
        }
    }

    private String function() {
        Edition edition = procedure.forms().getOrDefault(form, Edition.MPI_3_1);
        String head = "\nstatic void call_" + name + "(value *const *a) {\n    (void)a;\n";
        String absent = "    skip(\"the library has no " + name + "\");\n";
        if (procedure.is(Procedure.Trait.STANDARD_ABI)) {
            return head + "#ifdef STANDARD_ABI\n" + body(name) + "#else\n" + absent + "#endif\n}\n";
        }
        if (procedure.is(Procedure.Trait.AFTER_3_0) && edition == Edition.MPI_3_1) {
            return head + "#if MPI_SINCE(3, 1)\n" + body(name) + "#else\n" + absent + "#endif\n}\n";
        }
        if (edition == Edition.MPI_3_1) {
            return head + body(name) + "}\n";
        }
        // A library may have a procedure of a later edition than it claims, which --edition then reaches.
        return head
                + """
                #if MPI_SINCE(%s)
                %s#elif defined(__ELF__) && defined(__GNUC__)
                    extern int weak_%s(%s) __asm__("%3$s") __attribute__((weak));
                    if (!weak_%3$s) {
                    %s    }
                %s#else
                %5$s#endif
                }
                """.formatted(
                        edition.number().replace(".", ", "),
                        body(name),
                        name,
                        procedure.formals(form).stream().map(this::declared).collect(Collectors.joining(", ")),
                        absent,
                        body("weak_" + name));
    }

    private String declared(Formal formal) {
        boolean indirect = formal.array() || formal.isAssigned() || formal.passed() == Sort.STATUS;
        return formal.cType(form) + (indirect ? " *" : "");
    }

    private String body(String function) {
        String call = function + "(" + String.join(", ", arguments) + ")";
        if (procedure.is(Procedure.Trait.ROUTINE)) {
            return before + "    " + call + ";\n" + after;
        }
        return before
                + "    begin_call(\"%s\", %d);\n".formatted(name, procedure.is(Procedure.Trait.LOCAL) ? 1 : 0)
                + (result.isEmpty() ? "    check(" + call : "    " + result + " = " + call + ";\n    check(MPI_SUCCESS")
                + ");\n" + after;
    }

    private String row() {
        int inFortran = FortranStubs.numberOf(procedure, form);
        return "    {\"%1$s\", call_%1$s, %2$d, \"%3$s\"},\n"
                .formatted(name, inFortran, inFortran == 0 ? "" : FortranStubs.signature(procedure, form));
    }
}
