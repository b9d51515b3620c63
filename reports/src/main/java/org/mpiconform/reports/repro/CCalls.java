package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Operand;

/** Calls in C, and the variables that they set. */
final class CCalls {
    private final CSource c;

    /** Variables that may turn out to be set and never read, of which a compiler would warn. */
    private final List<String> doubtful = new ArrayList<>();

    CCalls(CSource c) {
        this.c = c;
    }

    /** An output holds garbage or an odd number at first, so that a call which leaves it alone is seen. */
    void declare(List<Operand.Variable> variables) {
        Map<String, List<String>> byType = new LinkedHashMap<>();
        for (Operand.Variable variable : variables) {
            Sort sort = variable.sort();
            String type = variable.cType();
            if (sort == Sort.STATUS) {
                c.include("string");
                String status = c.bind(variable, c.declare(type, variable.name(), ""));
                c.line("memset(&%1$s, 0x55, sizeof %1$s);".formatted(status));
            } else if (sort.isReturnedText()) {
                c.bind(variable, c.declare("char", variable.name(), "[" + sort.longest() + "] = \"?\""));
            } else if (type.endsWith("*")) {
                c.bind(variable, c.declare(type, variable.name(), " = NULL"));
            } else {
                byType.computeIfAbsent(type, key -> new ArrayList<>())
                        .add(mayBeUnread(c.bind(variable, c.fresh(variable.name())))
                                + (sort.isHandle() || variable.isKept() ? "" : " = " + Source.UNSET));
            }
        }
        byType.forEach((type, names) -> c.line(type + " " + String.join(", ", names) + ";"));
    }

    /** Declares a variable with its first value, if it is new and all ranks give it one. */
    boolean initialize(Joint assign) {
        Operand.Variable variable = ((Instruction.Assign) assign.first()).variable();
        if (c.isBound(variable) || !assign.isOnAll()) {
            return false;
        }
        String value =
                c.pick(rank -> c.text(assign.on(rank, Instruction.Assign.class).value()));
        mayBeUnread(c.bind(variable, c.declare(variable.cType(), variable.name(), " = " + value)));
        return true;
    }

    /** For a variable of the outermost block. */
    String mayBeUnread(String name) {
        if (c.isOutermost()) {
            doubtful.add(name);
        }
        return name;
    }

    void markUnread() {
        String body = c.body("");
        for (String name : doubtful) {
            if (!Pattern.compile("(?<![\\w.])" + name + "\\b(?! = |\\[\\d*\\][; ])")
                    .matcher(body.replaceFirst("\\b" + name + "\\b", ""))
                    .find()) {
                c.line("(void)" + name + ";");
            }
        }
    }

    void invoke(Joint joint) {
        Instruction.Invoke first = (Instruction.Invoke) joint.first();
        if (first.own() && c.checks("deleted") && c.recordsDeletions()) {
            c.line("deletions = 0;");
        }
        // A library may run the error handler and yet return success, which a fatal handler would hide.
        if (first.own() && c.subject.shown != null && !c.subject.failsAt(c.index()) && asksForOffset(first)) {
            c.line("MPI_File_set_errhandler(" + argument(joint, 0) + ", MPI_ERRORS_RETURN);");
        }
        List<Formal> formals = first.formals();
        int last = formals.size() - 1;
        String statement = (formals.get(last).direction() == Formal.Direction.RETURNED
                        ? c.text(first.operands().get(last)) + " = "
                        : "")
                + expression(joint) + ";";
        c.onEach(joint, rank -> statement);
    }

    private boolean asksForOffset(Instruction.Invoke invoke) {
        Formal last = invoke.formals().get(invoke.formals().size() - 1);
        return last.sort() == Sort.OFFSET && !last.isRead() && c.checks(last.name());
    }

    String expression(Joint joint) {
        Instruction.Invoke first = (Instruction.Invoke) joint.first();
        if (first.procedure().is(Procedure.Trait.ROUTINE)) {
            c.use(first.cName());
        }
        return IntStream.range(0, first.formals().size())
                .filter(i -> first.formals().get(i).direction() != Formal.Direction.RETURNED)
                .mapToObj(i -> argument(joint, i))
                .collect(Collectors.joining(", ", first.cName() + "(", ")"));
    }

    private String argument(Joint joint, int position) {
        Instruction.Invoke first = (Instruction.Invoke) joint.first();
        Formal formal = first.formals().get(position);
        String type = formal.cType(first.form());
        String picked = c.pick(rank -> {
            Operand operand =
                    joint.on(rank, Instruction.Invoke.class).operands().get(position);
            if (operand instanceof Operand.Array array) {
                return "(" + type + "[]){"
                        + (array.items().isEmpty()
                                ? "0"
                                : array.items().stream().map(c::text).collect(Collectors.joining(", ")))
                        + "}";
            }
            if (operand instanceof Operand.Variable && (formal.isAssigned() || formal.passed() == Sort.STATUS)) {
                return "&" + c.text(operand);
            }
            if (formal.passed() == Sort.ATTRIBUTE) {
                c.include("stdint");
                return "(void *)(intptr_t)" + c.text(operand);
            }
            return c.text(operand);
        });
        if (!formal.array() || !c.call().isCollective() || picked.equals("NULL")) {
            return picked;
        }
        // It is a variable, since a nonblocking call may read it until it completes.
        return picked.startsWith("(" + type + "[])")
                ? c.declare(type, formal.name(), "[] = " + picked.substring(picked.indexOf('{')))
                : c.declare(type + " *", formal.name(), " = " + picked);
    }
}
