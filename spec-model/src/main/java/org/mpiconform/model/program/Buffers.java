package org.mpiconform.model.program;

import java.util.Optional;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Span;

/** The buffers of a step that moves data. */
final class Buffers {
    static final Operand.Variable SOURCE = new Operand.Variable(0, "send", Sort.BUFFER, Form.PLAIN);
    static final Operand.Variable DESTINATION = new Operand.Variable(1, "recv", Sort.BUFFER, Form.PLAIN);
    static final Operand.Variable PACKED = new Operand.Variable(2, "packed", Sort.BUFFER, Form.PLAIN);

    private Buffers() {}

    /** Returns what a call is given for it. */
    static Operand reserve(Emitter e, Operand.Variable buffer, Arena arena, Instruction.Use use) {
        e.add(new Instruction.Reserve(buffer, arena, use, Optional.empty()));
        return arena.absolute() ? Operand.BOTTOM : buffer;
    }

    static Operand source(Emitter e) {
        return reserve(e, SOURCE, e.plan().source(), Instruction.Use.SOURCE);
    }

    static Operand destination(Emitter e) {
        return reserve(e, DESTINATION, e.plan().destination(), Instruction.Use.DESTINATION);
    }

    static Operand packed(Emitter e) {
        return reserve(e, PACKED, new Arena(new Span(0, e.plan().room()), false), Instruction.Use.PACKED);
    }

    /** Commits the type of a buffer, and checks where the library takes its entries to lie. */
    static void use(Emitter e, Operand.Variable buffer, String count, String type) {
        e.add(new Instruction.RequireWithin(buffer, 0, false, e.number(count), e.commit(e.argument(type))));
    }

    static void load(Emitter e) {
        e.add(new Instruction.Load(SOURCE, e.plan().image(), e.plan().imageAt()));
    }

    /** Makes calls in passes, and observes what has arrived from one rank. */
    static void trace(Emitter e, int sender, int least, Runnable pass) {
        Plan plan = e.plan();
        e.add(new Instruction.Passes(plan.sender(), plan.widest(), sender, plan.bits(), least, e.block(pass)));
        e.observe("data", Notation.ORIGINS, DESTINATION);
    }
}
