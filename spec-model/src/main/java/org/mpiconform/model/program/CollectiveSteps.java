package org.mpiconform.model.program;

import java.util.List;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Flow;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** Communicators, and the collectives that move data. */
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

    static void split(Emitter e) {
        Lowering.unobserved(e);
        Formal made = e.procedure().formal("newcomm");
        e.observe(made);
        for (Procedure query : List.of(Auxiliary.COMM_SIZE, Auxiliary.COMM_RANK)) {
            String output = query.formals(Form.PLAIN).get(1).name();
            if (e.value("color").equals(Value.UNDEFINED)) {
                e.observe(output, Notation.LITERAL, new Operand.Constant(Value.UNDEFINED));
            } else {
                Operand answer = e.local("new_" + output, Sort.INT);
                e.only(() -> e.invoke(query, e.operand(made), answer), output);
                e.observe(output, Notation.COUNT, answer);
            }
        }
    }

    /** A rank that is no member of the communicator only keeps in step. */
    void move() {
        boolean member = role.rank() >= 0;
        Form.Timing timing = e.step().form().timing();
        boolean persistent = timing == Form.Timing.PERSISTENT;
        Operand request = e.local("request", Sort.REQUEST);
        if (member) {
            buffers();
        }
        if (persistent) {
            e.agree();
        }
        if (persistent && member) {
            e.ownCall();
        }
        List<Instruction> pass = e.block(() -> {
            e.agree();
            if (member && persistent) {
                e.invoke(Auxiliary.START, request);
            } else if (member) {
                e.ownCall();
            }
            if (member && timing != Form.Timing.BLOCKING) {
                e.invoke(Auxiliary.WAIT, request, Operand.STATUS_IGNORE);
            }
        });
        e.add(new Instruction.Passes(
                plan.sender(), plan.widest(), Instruction.Passes.ANY, plan.bits(), persistent ? 2 : 1, pass));
        observe("data", role.receives(), Buffers.DESTINATION);
        observe("sendbuf", role.sends(), Buffers.SOURCE);
        if (persistent && member) {
            e.invoke(Auxiliary.REQUEST_FREE, request);
        }
    }

    private void observe(String output, boolean used, Operand buffer) {
        e.observe(output, used ? Notation.ORIGINS : Notation.LITERAL, used ? buffer : NO_CHANGE);
    }

    /** A buffer that this rank does not use is a null pointer, and so is an empty array. */
    private void buffers() {
        Flow flow = e.call().flow().orElseThrow();
        e.choose(procedure.source().name(), Operand.NULL);
        e.choose(procedure.destination().name(), Operand.NULL);
        e.call().parameters().stream()
                .filter(parameter -> e.value(parameter.name()).equals(Value.list()))
                .forEach(parameter -> e.choose(parameter.name(), Operand.NULL));
        if (e.step().arguments().get(e.rank).contains(Value.IN_PLACE)) {
            inPlace(flow.inPlaceOf(procedure).orElseThrow());
        }
        if (role.sends()) {
            e.choose(
                    procedure.source().name(),
                    Buffers.reserve(e, Buffers.SOURCE, plan.source(), Instruction.Use.WATCHED_SOURCE));
            use(Buffers.SOURCE, procedure.source(), flow.sendsToEach() ? role.size() : 1);
        }
        if (role.receives()) {
            Instruction.Use use = role.updates() ? Instruction.Use.WATCHED_SOURCE : Instruction.Use.DESTINATION;
            e.choose(procedure.destination().name(), Buffers.reserve(e, Buffers.DESTINATION, plan.destination(), use));
            use(Buffers.DESTINATION, procedure.destination(), flow.receivesFromEach() ? role.size() : 1);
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
