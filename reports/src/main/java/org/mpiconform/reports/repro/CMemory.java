package org.mpiconform.reports.repro;

import java.util.List;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Operand;
import org.mpiconform.model.rule.Demand;

/** Where a program in C gets its memory. */
final class CMemory {
    private static final long MAX_STATIC = 1 << 24;
    private static final int SHORTEST_TABLE = 5;

    private final CSource c;

    CMemory(CSource c) {
        this.c = c;
    }

    void allocate(Joint joint) {
        Instruction.Allocate first = (Instruction.Allocate) joint.first();
        Operand.Variable variable = first.variable();
        if (first.item() != Sort.BYTE) {
            c.include("string");
            String length = c.pick(
                    rank -> c.text(joint.on(rank, Instruction.Allocate.class).length()));
            String array = c.bind(variable, c.declare(variable.cType(), variable.name(), "[" + length + " + 1]"));
            c.line("memset(%1$s, 0x55, sizeof %1$s);".formatted(array));
            return;
        }
        long bytes = joint.all(Instruction.Allocate.class).stream()
                .mapToLong(each -> ((Value.Num) ((Operand.Constant) each.length()).value()).value())
                .reduce(1, Math::max);
        String name;
        if (bytes <= MAX_STATIC) {
            String type = "static _Alignas(" + (variable.isKept() ? 4096 : 8) + ") unsigned char";
            name = c.declare(type, variable.name(), "[" + bytes + "]");
        } else {
            c.use("reserve");
            name = c.declare("unsigned char *", variable.name(), " = reserve(" + bytes + ")");
        }
        c.bind(variable, c.mayBeUnread(name));
    }

    String declare(Buffer buffer, String name) {
        String type = buffer.element.type() + " *";
        String memory = c.pick(rank -> buffer.place(rank)
                .map(place -> (buffer.element.size() == 1 ? "" : "(" + type + ")") + c.term(place))
                .orElseGet(() -> allocation(buffer.fenced ? "allocate_fenced" : "allocate", buffer)));
        return c.mayBeUnread(c.declare(type, name, " = " + memory));
    }

    String declareWanted(Buffer buffer) {
        return c.mayBeUnread(c.declare(buffer.element.type() + " *", "want", " = " + allocation("allocate", buffer)));
    }

    private String allocation(String function, Buffer buffer) {
        c.use(function);
        return function + "(" + buffer.low + ", " + buffer.high + ", "
                + (buffer.element.size() == 1 ? "1" : "sizeof(" + buffer.element.type() + ")") + ")";
    }

    void release(Buffer buffer, String array) {
        // A compiler takes a pointer above the one that it has seen allocated for a mistake.
        if (c.freesMemory() && !buffer.low.matches("[1-9]\\d*")) {
            c.line("free(" + array + (buffer.low.startsWith("-") ? " - " + buffer.low.substring(1) : " + " + buffer.low)
                    + ");");
        }
    }

    static List<String> table(List<Demand.Stretch> stretches, String assignment) {
        if (stretches.size() < SHORTEST_TABLE) {
            return List.of();
        }
        return List.of(
                "for (int row = 0; row < " + stretches.size() + "; row++) {",
                stretches.stream()
                        .map(each -> "{" + each.at() + "," + each.from() + "," + each.length() + "}")
                        .collect(Collectors.joining(
                                ", ", "    static const struct { long to, from, count; } moves[] = {", "};")),
                "    for (long n = 0; n < moves[row].count; n++) "
                        + assignment.formatted("moves[row].to + n", "moves[row].from + n"),
                "}");
    }
}
