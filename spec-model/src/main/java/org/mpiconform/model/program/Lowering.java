package org.mpiconform.model.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.mpiconform.model.call.Flow;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

/** Turns one step into the program of one rank. It goes by the description of the procedure, and knows no answers. */
public final class Lowering {
    private static final Operand.Local SOURCE = new Operand.Local(0, "send");
    private static final Operand.Local DESTINATION = new Operand.Local(1, "recv");
    private static final Operand.Local REQUEST = new Operand.Local(2, "request");
    private static final Operand NO_CHANGE = new Operand.Given(Value.list());

    private final Script script;
    private final int index;
    private final int rank;
    private final Step step;
    private final Procedure procedure;

    /** By the names of the procedure's parameters. */
    private final Map<String, Operand> operands = new HashMap<>();

    private final List<Instruction> program = new ArrayList<>();
    private int slots = REQUEST.slot();

    private Lowering(Script script, int index, int rank) {
        this.script = script;
        this.index = index;
        this.rank = rank;
        this.step = script.program().steps().get(index);
        this.procedure = step.call().procedure().orElseThrow();
    }

    /** The step's call must have a {@link Call#procedure}. */
    public static List<Instruction> of(Script script, int index, int rank) {
        Lowering lowering = new Lowering(script, index, rank);
        if (lowering.step.call().flow().isPresent()) {
            lowering.collective();
        } else {
            lowering.split();
        }
        return lowering.program;
    }

    private Value argument(String parameter) {
        return step.arguments().get(rank).get(step.call().positionOf(parameter));
    }

    private Instruction ownCall() {
        return new Instruction.Invoke(
                procedure,
                step.form(),
                procedure.formals(step.form()).stream().map(this::operand).toList());
    }

    private Operand operand(Formal formal) {
        Operand chosen = operands.get(formal.name());
        if (chosen != null) {
            return chosen;
        }
        if (!formal.fixed().isEmpty()) {
            return new Operand.Given(new Value.Sym(formal.fixed()));
        }
        if (formal.direction() == Formal.Direction.OUT) {
            return formal.sort() == Sort.REQUEST ? REQUEST : made();
        }
        Value given = argument(formal.name());
        return given.equals(Value.list()) ? Operand.NULL : new Operand.Given(given);
    }

    private Operand made() {
        return new Operand.Given(new Value.Ref(index));
    }

    private static Instruction invoke(Procedure procedure, Operand... operands) {
        return new Instruction.Invoke(procedure, Form.PLAIN, List.of(operands));
    }

    private void split() {
        program.add(new Instruction.Agree());
        program.add(ownCall());
        program.add(new Instruction.Observe("newcomm", Sort.COMM, made()));
        for (Procedure query : List.of(Procedure.COMM_SIZE, Procedure.COMM_RANK)) {
            String output = query.plain().get(1).name();
            Operand answer = new Operand.Given(Value.UNDEFINED);
            if (!argument("color").equals(Value.UNDEFINED)) {
                answer = new Operand.Local(++slots, "new_" + output);
                program.add(invoke(query, made(), answer));
            }
            program.add(new Instruction.Observe(output, Sort.INT, answer));
        }
    }

    private void collective() {
        Plan plan = Objects.requireNonNull(script.plans().get(index)).get(rank);
        Plan.Role role = plan.role().orElseThrow();
        if (role.rank() >= 0) {
            buffers(plan, role);
        }
        boolean member = role.rank() >= 0;
        boolean persistent = step.form().timing() == Form.Timing.PERSISTENT;
        if (persistent) {
            program.add(new Instruction.Agree());
        }
        if (persistent && member) {
            program.add(ownCall());
        }
        List<Instruction> pass = new ArrayList<>(List.of(new Instruction.Agree()));
        if (member) {
            pass.add(persistent ? invoke(Procedure.START, REQUEST) : ownCall());
        }
        if (member && step.form().timing() != Form.Timing.BLOCKING) {
            pass.add(invoke(Procedure.WAIT, REQUEST, Operand.STATUS_IGNORE));
        }
        program.add(new Instruction.Passes(plan.sender(), plan.bits(), persistent ? 2 : 1, pass));
        if (persistent && member) {
            program.add(invoke(Procedure.REQUEST_FREE, REQUEST));
        }
        program.add(new Instruction.Observe("data", Sort.BUFFER, role.receives() ? DESTINATION : NO_CHANGE));
        program.add(new Instruction.Observe("sendbuf", Sort.BUFFER, role.sends() ? SOURCE : NO_CHANGE));
    }

    /** A buffer that this rank does not use is a null pointer. */
    private void buffers(Plan plan, Plan.Role role) {
        Flow flow = step.call().flow().orElseThrow();
        operands.put(procedure.source().name(), role.sends() ? SOURCE : Operand.NULL);
        operands.put(procedure.destination().name(), role.receives() ? DESTINATION : Operand.NULL);
        if (step.arguments().get(rank).contains(Value.IN_PLACE)) {
            inPlace(flow.inPlaceOf(procedure).orElseThrow(), role);
        }
        if (role.sends()) {
            program.add(new Instruction.Reserve(SOURCE, plan.source(), true));
            use(SOURCE, procedure.source(), flow.sendsToEach() ? role.size() : 1);
        }
        if (role.receives()) {
            program.add(new Instruction.Reserve(DESTINATION, plan.destination(), role.updates()));
            use(DESTINATION, procedure.destination(), flow.receivesFromEach() ? role.size() : 1);
        }
    }

    /** A rank that passes {@code MPI_IN_PLACE} gives nothing else for that buffer. Any other describes its own block. */
    private void inPlace(Formal buffer, Plan.Role role) {
        List<String> other =
                (buffer.equals(procedure.source()) ? procedure.destination() : procedure.source()).layout();
        if (role.inPlace()) {
            operands.put(buffer.name(), new Operand.Given(Value.IN_PLACE));
        }
        for (String name : buffer.layout()) {
            Formal formal = procedure.formal(name);
            boolean type = formal.sort() == Sort.TYPE;
            Value value = role.inPlace()
                    ? (type ? Value.DATATYPE_NULL : Value.of(0))
                    : item(argument(other.get(type ? other.size() - 1 : 0)), role.rank());
            operands.put(name, formal.array() ? Operand.NULL : new Operand.Given(value));
        }
    }

    private static Value item(Value argument, int index) {
        return argument instanceof Value.Items array ? array.items().get(index) : argument;
    }

    /** Commits the types of a buffer, and checks where the library takes its blocks to lie. */
    private void use(Operand.Local buffer, Formal formal, int blocks) {
        List<Formal> layout = formal.layout().stream().map(procedure::formal).toList();
        List<Value> given = layout.stream()
                .map(each -> ((Operand.Given) operand(each)).value())
                .toList();
        boolean displaced = layout.size() > 2;
        for (int block = 0; block < (displaced ? blocks : 1); block++) {
            Value type = item(given.get(given.size() - 1), block);
            long count = ((Value.Num) item(given.get(0), block)).value();
            if (type instanceof Value.Ref && !program.contains(new Instruction.Commit(type))) {
                program.add(new Instruction.Commit(type));
            }
            program.add(new Instruction.RequireWithin(
                    buffer,
                    displaced ? ((Value.Num) item(given.get(1), block)).value() : 0,
                    displaced && layout.get(1).sort() == Sort.BYTE_DISPL,
                    displaced ? count : count * blocks,
                    type));
        }
    }
}
