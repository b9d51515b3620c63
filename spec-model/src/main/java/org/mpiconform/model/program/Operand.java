package org.mpiconform.model.program;

import org.mpiconform.model.call.Value;

/** An argument of an instruction. */
public sealed interface Operand {
    /** A null pointer, for an argument that MPI must ignore. */
    Operand NULL = new Given(new Value.Sym("NULL"));

    Operand STATUS_IGNORE = new Given(new Value.Sym("STATUS_IGNORE"));

    /** A constant, an array, or what a step makes. */
    record Given(Value value) implements Operand {}

    /**
     * A variable that lasts as long as its step.
     *
     * @param slot where a probe keeps it
     * @param name what a reproducer calls it
     */
    record Local(int slot, String name) implements Operand {}
}
