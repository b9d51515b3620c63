package org.mpiconform.model.program;

import java.util.List;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;

/** An MPI call, or one of the few things that a probe does around them. */
public sealed interface Instruction {
    /** Calls a procedure, with an operand for each of the parameters of that form. */
    record Invoke(Procedure procedure, Form form, List<Operand> operands) implements Instruction {
        public String cName() {
            return form.cName(procedure.name());
        }
    }

    /** Commits a type, unless it is predefined or committed already. */
    record Commit(Value type) implements Instruction {}

    /** Gets memory. In each pass it holds data that tells the rank and the place if it is {@code numbered}, or else poison. */
    record Reserve(Operand.Local buffer, Arena arena, boolean numbered) implements Instruction {}

    /**
     * Gives the step up if, by the bounds that the library reports, some entries lie outside a buffer. The call would
     * only repeat an earlier wrong answer as a crash.
     *
     * @param displacement where the first copy starts, in bytes or else in extents of the type
     */
    record RequireWithin(Operand.Local buffer, long displacement, boolean inBytes, long count, Value type)
            implements Instruction {}

    /** Goes on only if every rank has come this far. */
    record Agree() implements Instruction {}

    /**
     * Runs a body with new data in the buffers each time, until the bytes that arrive have spelled out their origin.
     *
     * @param sources a span that covers the numbered buffers of all ranks
     * @param bits whether bytes may be only zero and one
     * @param least how many passes there are at least
     */
    record Passes(Span sources, boolean bits, int least, List<Instruction> body) implements Instruction {}

    /** Gives the step's next output. For a buffer that is where each byte that has changed came from. */
    record Observe(String output, Sort sort, Operand operand) implements Instruction {}
}
