package org.mpiconform.model.program;

import java.util.List;
import java.util.Optional;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Values;

/** An MPI call, or one of the few things that a program does around them. */
public sealed interface Instruction {
    /** The instructions inside this one. */
    default List<Instruction> body() {
        return List.of();
    }

    /**
     * Calls a procedure, with an operand for each of the parameters of that form.
     *
     * @param own whether it is the call that the case names, and so goes through the step's binding
     */
    record Invoke(Procedure procedure, Form form, List<Operand> operands, boolean own) implements Instruction {
        public String cName() {
            return procedure.name(form);
        }

        public List<Formal> formals() {
            return procedure.formals(form);
        }
    }

    /** Observes the size and the bounds of a type. It is one instruction since most steps have it. */
    record Measure(Operand type) implements Instruction {
        /** The same in other instructions. {@code size} is the form in which the size is asked for. */
        public List<Instruction> spelledOut(Form size) {
            return List.of(
                    Emitter.query(Call.TYPE_SIZE, size, type),
                    Emitter.query(Call.TYPE_GET_EXTENT, Form.PLAIN, type),
                    Emitter.query(Call.TYPE_GET_TRUE_EXTENT, Form.PLAIN, type));
        }
    }

    /** Gives the step's next output. If the flag {@code present} is false, that is {@code ABSENT}. */
    record Observe(String output, Notation notation, List<Operand> operands, Optional<Operand> present)
            implements Instruction {}

    /** Gives a variable a value. */
    record Assign(Operand.Variable variable, Operand value) implements Instruction {}

    /** Writes a number where a pointer points. */
    record Store(Operand.Pointee place, Operand value) implements Instruction {}

    /**
     * Gets an array of the variable's sort, or bytes for a buffer. For one step it is poisoned. If the variable is kept,
     * it starts a page, and takes no memory until it is touched.
     */
    record Allocate(Operand.Variable variable, Operand length) implements Instruction {
        public Sort item() {
            return variable.sort() == Sort.BUFFER ? Sort.BYTE : variable.sort();
        }
    }

    /** Gets the memory of a buffer whose data is followed; or takes what lies {@code at} a pointer. */
    record Reserve(Operand.Variable buffer, Arena arena, Use use, Optional<Operand> at) implements Instruction {}

    /** What a reserved buffer is for. */
    enum Use {
        /** In each pass it holds data that tells the rank and the place. */
        SOURCE,
        /** A source that is observed too. */
        WATCHED_SOURCE,
        /** It is poisoned, and observed. */
        DESTINATION,
        /** It holds packed data, which is opaque. */
        PACKED;

        public boolean isNumbered() {
            return this == SOURCE || this == WATCHED_SOURCE;
        }

        public boolean isObserved() {
            return this == WATCHED_SOURCE || this == DESTINATION;
        }
    }

    /** Gives a source the values that the model has chosen, for a call that can be made only once. */
    record Load(Operand.Variable buffer, Value image, long at) implements Instruction {}

    /** Poisons a buffer, and gives its elements the values of the next round. */
    record Fill(Operand.Variable buffer, Values.Part part, int step) implements Instruction {}

    /** Notes what a round has left in a buffer. */
    record Collect(Operand.Variable buffer, Values.Part part, int step) implements Instruction {}

    /** Takes what the buffers hold now for the result of this pass, since the data must have arrived. */
    record Read() implements Instruction {}

    /** Destroys the data in a buffer that the library must be done with. */
    record Overwrite(Operand.Variable buffer) implements Instruction {}

    /**
     * Gives the step up if, by the bounds that the library reports, some entries lie outside a buffer. The call would
     * only repeat an earlier wrong answer as a crash.
     *
     * @param displacement where the first copy starts, in bytes or else in extents of the type
     */
    record RequireWithin(Operand.Variable buffer, long displacement, boolean inBytes, long count, Operand type)
            implements Instruction {}

    /** Gives the step up for that reason if a number is above a limit. */
    record RequireAtMost(Operand number, Operand limit, String reason) implements Instruction {}

    /** Names a scratch file. If it {@code exists}, the first rank writes that many bytes to it, without MPI. */
    record CreateFile(Operand.Variable name, long size, boolean exists) implements Instruction {}

    /** Goes on only if every rank has come this far. Unless it is a {@code barrier}, only a probe needs that. */
    record Agree(boolean barrier) implements Instruction {}

    /**
     * Runs a body with new data in the buffers each time, until the bytes that arrive have spelled out their origin.
     *
     * @param sources a span that covers the numbered buffers from which data may arrive
     * @param widest how many source bytes any rank must tell apart
     * @param sender the one rank whose data arrives here, or {@link #ANY}
     * @param bits whether bytes may be only zero and one
     * @param least how many passes there are at least
     */
    record Passes(Span sources, long widest, int sender, boolean bits, int least, List<Instruction> body)
            implements Instruction {
        public static final int ANY = -1;
    }

    /** Runs a body that many times. */
    record Repeat(long times, List<Instruction> body) implements Instruction {}

    /** Runs a body if a flag is true. */
    record When(Operand flag, List<Instruction> body) implements Instruction {}

    /** Instructions that a reproducer needs only if it checks one of these outputs. With none, only a probe does. */
    record Only(List<String> outputs, List<Instruction> body) implements Instruction {}

    /** At the end of a case, runs a body if one step has succeeded and another has not begun. */
    record Cleanup(int after, int before, List<Instruction> body) implements Instruction {}
}
