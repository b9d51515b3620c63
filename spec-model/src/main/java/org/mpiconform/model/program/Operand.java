package org.mpiconform.model.program;

import java.util.List;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** An argument of an instruction. */
public sealed interface Operand {
    /** A null pointer, for an argument that MPI must ignore. */
    Constant NULL = named("NULL");

    /** The middle of the one block of memory in which all absolute addresses lie. */
    Constant ANCHOR = named("ANCHOR");

    /** What tells the callbacks of this case from those of an earlier one. */
    Constant EXTRA_STATE = named("EXTRA_STATE");

    Constant BOTTOM = named("BOTTOM");
    Constant IN_PLACE = named("IN_PLACE");
    Constant STATUS_IGNORE = named("STATUS_IGNORE");
    Constant WORLD = named("COMM_WORLD");
    Constant ZERO = of(0);

    static Constant of(long number) {
        return new Constant(Value.of(number));
    }

    /** One of the standard's constants, without {@code MPI_}. */
    static Constant named(String name) {
        return new Constant(new Value.Sym(name));
    }

    /** A pointer is moved by bytes. */
    default Operand plus(Operand other) {
        return other.equals(ZERO) ? this : new Sum(this, other, false);
    }

    default Operand minus(Operand other) {
        return other.equals(ZERO) ? this : new Sum(this, other, true);
    }

    /** A number, a string, or a constant by its name. */
    record Constant(Value value) implements Operand {}

    /**
     * A variable of one rank.
     *
     * @param slot where a probe keeps it
     * @param name what a reproducer calls it
     * @param form that of the call whose width it has
     */
    record Variable(int slot, String name, Sort sort, Form form) implements Operand {
        /** The first slots last for one step, and the rest until the case ends. */
        public static final int LOCALS = 32;

        /** The first of those are the buffers that are reserved. */
        public static final int BUFFERS = 4;

        /** How many slots there are for each step after that. */
        public static final int KEPT = 3;

        public boolean isKept() {
            return slot >= LOCALS;
        }

        public String cType() {
            return sort.cType(form);
        }
    }

    /** The items of an array. */
    record Array(List<Operand> items) implements Operand {}

    /** Modes that are joined by a bitwise or. */
    record Modes(List<Operand> items) implements Operand {}

    /** A sum or a difference. */
    record Sum(Operand left, Operand right, boolean subtracts) implements Operand {}

    /** The number that a pointer points to. */
    record Pointee(Sort sort, Operand pointer) implements Operand {}

    /** A public field of a status, by its name without {@code MPI_}. */
    record Field(Operand status, String name) implements Operand {}
}
