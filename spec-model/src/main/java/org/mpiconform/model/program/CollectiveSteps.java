package org.mpiconform.model.program;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Flow;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** The collectives that move or reduce data. */
final class CollectiveSteps {
    private static final Operand NO_CHANGE = new Operand.Array(List.of());

    private final Emitter e;
    private final Procedure procedure;
    private final Plan plan;
    private final Plan.Role role;

    CollectiveSteps(Emitter e) {
        this.e = e;
        this.procedure = e.procedure();
        this.plan = e.plan();
        this.role = plan.role().orElseThrow();
    }

    /** A rank that is no member of the communicator only keeps in step. */
    void move() {
        Form.Timing timing = e.step().form().timing();
        boolean persistent = timing == Form.Timing.PERSISTENT;
        Operand request = e.local("request", Sort.REQUEST);
        Consumer<Runnable> repetition = e.call().flow().isPresent() ? passes(persistent ? 2 : 1) : rounds();
        MeanwhileSteps meanwhile = new MeanwhileSteps(e);
        if (persistent) {
            e.agree();
        }
        if (role.rank() < 0) {
            repetition.accept(e::agree);
            return;
        }
        Instruction.Invoke own = e.withUsualOperands(procedure, e.step().form(), true);
        Instruction.Invoke start = persistent ? Emitter.plain(Auxiliary.START, request) : own;
        Instruction.Invoke wait = Emitter.plain(Auxiliary.WAIT, request, Operand.STATUS_IGNORE);
        Instruction.Invoke free = Emitter.plain(Auxiliary.REQUEST_FREE, request);
        if (persistent) {
            meanwhile.around(() -> meanwhile.make(own), own);
        }
        repetition.accept(() -> {
            e.agree();
            meanwhile.around(() -> meanwhile.make(start), start);
            if (timing != Form.Timing.BLOCKING) {
                e.add(wait);
                meanwhile.second(wait);
            }
        });
        if (persistent) {
            e.add(free);
            meanwhile.second(free);
        }
    }

    /** Gets the buffers, and returns what makes the call as often as it takes and observes them. */
    private Consumer<Runnable> passes(int least) {
        if (role.rank() >= 0) {
            buffers();
        }
        return pass -> {
            e.add(new Instruction.Passes(
                    plan.sender(), plan.widest(), Instruction.Passes.ANY, plan.bits(), least, e.block(pass)));
            observe("data", role.receives(), Buffers.DESTINATION);
            observe("sendbuf", role.sends(), Buffers.SOURCE);
        };
    }

    /** The same for a reduction. */
    private Consumer<Runnable> rounds() {
        e.commit(e.argument("datatype"));
        Rounds rounds = new Rounds(e, Optional.empty());
        if (role.inPlace()) {
            e.choose("sendbuf", Operand.IN_PLACE);
        }
        return rounds::run;
    }

    private void observe(String output, boolean used, Operand buffer) {
        e.observe(output, used ? Notation.ORIGINS : Notation.LITERAL, used ? buffer : NO_CHANGE);
    }

    /** A buffer that this rank does not use is a null pointer, and so are its empty arrays. */
    private void buffers() {
        Flow flow = e.call().flow().orElseThrow();
        e.choose(procedure.source().name(), Operand.NULL);
        e.choose(procedure.destination().name(), Operand.NULL);
        Stream.of(procedure.source(), procedure.destination())
                .filter(buffer -> !(buffer.equals(procedure.source()) ? role.sends() : role.receives()))
                .flatMap(buffer -> buffer.layout().stream())
                .filter(parameter -> e.value(parameter).equals(Value.list()))
                .forEach(parameter -> e.choose(parameter, Operand.NULL));
        if (e.step().arguments().get(e.rank).contains(Value.IN_PLACE)) {
            inPlace(flow.inPlaceOf(procedure).orElseThrow());
        }
        if (role.sends()) {
            e.choose(
                    procedure.source().name(),
                    Buffers.reserve(e, Buffers.SOURCE, plan.source(), Instruction.Use.WATCHED_SOURCE));
            use(Buffers.SOURCE, procedure.source(), flow.sendsToEach() ? role.outgoing() : 1);
        }
        if (role.receives()) {
            Instruction.Use use = role.updates() ? Instruction.Use.WATCHED_SOURCE : Instruction.Use.DESTINATION;
            e.choose(procedure.destination().name(), Buffers.reserve(e, Buffers.DESTINATION, plan.destination(), use));
            use(Buffers.DESTINATION, procedure.destination(), flow.receivesFromEach() ? role.incoming() : 1);
        }
    }

    /** A rank that passes {@code MPI_IN_PLACE} gives nothing else for that buffer. Any other describes its own block. */
    private void inPlace(Formal buffer) {
        List<String> other =
                (buffer.equals(procedure.source()) ? procedure.destination() : procedure.source()).layout();
        if (role.inPlace()) {
            e.choose(buffer.name(), Operand.IN_PLACE);
        }
        for (String name : buffer.layout()) {
            Formal formal = procedure.formal(name);
            boolean type = formal.sort() == Sort.TYPE;
            Operand value = role.inPlace()
                    ? (type ? new Operand.Constant(Value.DATATYPE_NULL) : Operand.ZERO)
                    : item(other.get(type ? other.size() - 1 : 0), role.rank());
            e.choose(name, formal.array() ? Operand.NULL : value);
        }
    }

    private Operand item(String parameter, int index) {
        Operand argument = e.argument(parameter);
        return argument instanceof Operand.Array array ? array.items().get(index) : argument;
    }

    private long number(String parameter, int index) {
        return ((Value.Num) ((Operand.Constant) item(parameter, index)).value()).value();
    }

    /** Commits the types of a buffer, and checks where the library takes its blocks to lie. */
    private void use(Operand.Variable buffer, Formal formal, int blocks) {
        List<String> layout = formal.layout();
        boolean displaced = layout.size() > 2;
        e.commit(e.argument(layout.get(layout.size() - 1)));
        for (int block = 0; block < (displaced ? blocks : 1); block++) {
            long count = number(layout.get(0), block);
            e.add(new Instruction.RequireWithin(
                    buffer,
                    displaced ? number(layout.get(1), block) : 0,
                    displaced && procedure.formal(layout.get(1)).sort() == Sort.BYTE_DISPL,
                    displaced ? count : count * blocks,
                    e.commit(item(layout.get(layout.size() - 1), block))));
        }
    }
}
