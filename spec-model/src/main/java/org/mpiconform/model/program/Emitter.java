package org.mpiconform.model.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

/** The program of one rank while it is being written, step by step. It goes by descriptions, and knows no answers. */
final class Emitter {
    final Script script;
    final int rank;
    final Handles handles = new Handles();

    /** What later steps mean when they name each step. */
    private final Operand[] made;

    /** The operands that the step has chosen, by the names of parameters. */
    private final Map<String, Operand> chosen = new HashMap<>();

    private final List<Operand.Variable> locals = new ArrayList<>();
    private final List<Instruction.Reserve> reserved = new ArrayList<>();
    private List<Instruction> program = new ArrayList<>();
    private int index;

    Emitter(Script script, int rank) {
        this.script = script;
        this.rank = rank;
        this.made = new Operand[script.length()];
    }

    /** The instructions that {@code lowering} emits for a step. */
    List<Instruction> step(int step, Runnable lowering) {
        index = step;
        chosen.clear();
        locals.clear();
        reserved.clear();
        return block(lowering);
    }

    List<Instruction> block(Runnable body) {
        List<Instruction> outer = program;
        List<Instruction> inner = new ArrayList<>();
        program = inner;
        body.run();
        program = outer;
        return inner;
    }

    void add(Instruction instruction) {
        program.add(instruction);
        if (instruction instanceof Instruction.Reserve reserve) {
            reserved.add(reserve);
        }
    }

    /** The buffers of this step so far. */
    List<Instruction.Reserve> reserved() {
        return reserved;
    }

    void only(Runnable body, String... outputs) {
        add(new Instruction.Only(List.of(outputs), block(body)));
    }

    void agree() {
        if (ranks() > 1) {
            add(new Instruction.Agree(false));
        }
    }

    int index() {
        return index;
    }

    int ranks() {
        return script.program().ranks();
    }

    Step step() {
        return script.program().steps().get(index);
    }

    Call call() {
        return step().call();
    }

    Procedure procedure() {
        return call().procedure().orElseThrow();
    }

    Plan plan() {
        return Objects.requireNonNull(script.plans().get(index)).get(rank);
    }

    /** As the case has it. */
    Value value(String parameter) {
        return value(index, rank, parameter);
    }

    Value value(int step, int ofRank, String parameter) {
        Step then = script.program().steps().get(step);
        return then.arguments().get(ofRank).get(then.call().positionOf(parameter));
    }

    long number(String parameter) {
        return number(index, rank, parameter);
    }

    long number(int step, int ofRank, String parameter) {
        return number(value(step, ofRank, parameter), ofRank);
    }

    /** A number that is written, or that follows from the offsets of addresses. */
    long number(Value value, int ofRank) {
        if (!(value instanceof Value.Ref earlier)) {
            return value instanceof Value.Num number ? number.value() : 0;
        }
        Step maker = script.program().steps().get(earlier.step());
        List<Value> arguments = maker.arguments().get(ofRank);
        long first = number(arguments.get(0), ofRank);
        long second = arguments.size() > 1 ? number(arguments.get(1), ofRank) : 0;
        return maker.call() == Call.AINT_DIFF ? first - second : first + second;
    }

    /** An argument of the case, unless the step has chosen another. */
    Operand argument(String parameter) {
        Operand other = chosen.get(parameter);
        if (other != null) {
            return other;
        }
        int position = call().positionOf(parameter);
        return resolve(
                step().arguments().get(rank).get(position),
                call().parameters().get(position).sort());
    }

    Operand resolve(Value value, Sort sort) {
        if (value instanceof Value.Ref earlier) {
            return made[earlier.step()];
        }
        if (value instanceof Value.Items array) {
            List<Operand> items = new ArrayList<>(array.items().size());
            array.items().forEach(item -> items.add(resolve(item, sort)));
            return sort == Sort.AMODE ? new Operand.Modes(items) : new Operand.Array(items);
        }
        return value instanceof Value.Sym symbol
                ? Operand.named(sort.standardName(symbol.name()))
                : new Operand.Constant(value);
    }

    /** Passes an operand for a parameter in place of the usual one. */
    <T extends Operand> T choose(String parameter, T operand) {
        chosen.put(parameter, operand);
        return operand;
    }

    Operand.Variable local(String name, Sort sort) {
        return local(name, sort, Form.PLAIN);
    }

    /** The step's one variable of that name. */
    Operand.Variable local(String name, Sort sort, Form form) {
        for (Operand.Variable known : locals) {
            if (known.name().equals(name)) {
                return known;
            }
        }
        locals.add(new Operand.Variable(Operand.Variable.BUFFERS + locals.size(), name, sort, form));
        return locals.get(locals.size() - 1);
    }

    Operand.Variable assign(Operand.Variable variable, Operand value) {
        add(new Instruction.Assign(variable, value));
        return variable;
    }

    /** One of the variables of this step that last until the case ends. */
    Operand.Variable kept(int part, String name, Sort sort) {
        return kept(index, part, name, sort);
    }

    static Operand.Variable kept(int step, int part, String name, Sort sort) {
        return new Operand.Variable(
                Operand.Variable.LOCALS + Operand.Variable.KEPT * step + part, name, sort, Form.PLAIN);
    }

    /** The variable for what the step makes. */
    Operand.Variable result(String name, Sort sort) {
        return names(kept(0, name, sort));
    }

    Operand.Variable names(Operand.Variable result) {
        made[index] = result;
        return result;
    }

    /** Makes a call in its plain form. */
    void invoke(Procedure procedure, Operand... operands) {
        add(plain(procedure, operands));
    }

    static Instruction.Invoke plain(Procedure procedure, Operand... operands) {
        return new Instruction.Invoke(procedure, Form.PLAIN, List.of(operands), false);
    }

    void invoke(Call call, Operand... operands) {
        invoke(call.procedure().orElseThrow(), operands);
    }

    /** Makes a call in its nonblocking form. */
    void start(Call call, Operand... operands) {
        add(new Instruction.Invoke(call.procedure().orElseThrow(), Form.NONBLOCKING, List.of(operands), false));
    }

    /** Makes the call that the case names. */
    void ownCall() {
        ownCall(procedure());
    }

    void ownCall(Procedure procedure) {
        add(withUsualOperands(procedure, step().form(), true));
    }

    /** A call with the operands that were chosen; or else with those of the case, and new variables for its outputs. */
    Instruction.Invoke withUsualOperands(Procedure procedure, Form form, boolean own) {
        List<Formal> formals = procedure.formals(form);
        List<Operand> operands = new ArrayList<>(formals.size());
        for (Formal formal : formals) {
            operands.add(operand(formal));
        }
        return new Instruction.Invoke(procedure, form, operands, own);
    }

    Operand operand(Formal formal) {
        Operand other = chosen.get(formal.name());
        if (other != null) {
            return other;
        }
        if (!formal.fixed().isEmpty()) {
            return fixed(formal);
        }
        if (formal.isMade()) {
            return result(formal.sort() == Sort.TYPE ? call().word() + "_type" : formal.name(), formal.passed());
        }
        if (!formal.isRead()) {
            return local(formal.name(), formal.passed(), step().form());
        }
        Operand given = argument(formal.name());
        // A constant cannot be passed where the call wants a variable.
        return formal.isAssigned() && given instanceof Operand.Constant
                ? choose(formal.name(), assign(local("handle", formal.passed()), given))
                : given;
    }

    private Operand fixed(Formal formal) {
        String text = formal.fixed();
        if (text.startsWith(Formal.LENGTH_OF)) {
            return Operand.of(((Value.Items) value(text.substring(1))).items().size());
        }
        if (formal.sort() == Sort.TEXT) {
            return new Operand.Constant(new Value.Text(text));
        }
        return switch (text) {
            case "NEXT" -> Operand.of(neighbour(1));
            case "PREVIOUS" -> Operand.of(neighbour(-1));
            default -> Character.isDigit(text.charAt(0)) ? Operand.of(Long.parseLong(text)) : Operand.named(text);
        };
    }

    int neighbour(int by) {
        return Math.floorMod(rank + by, ranks());
    }

    /** Commits as late as a program may, so that constructors and queries also meet types that are not committed. */
    Operand commit(Operand type) {
        if (handles.commit(type)) {
            invoke(Call.TYPE_COMMIT, type);
        }
        return type;
    }

    void observe(String output, Notation notation, Operand... operands) {
        add(new Instruction.Observe(output, notation, List.of(operands), Optional.empty()));
    }

    /** Observes an output of the step's own call. */
    void observe(Formal formal) {
        add(observation(formal, operand(formal)));
    }

    static Instruction.Observe observation(Formal formal, Operand operand) {
        Sort sort = formal.passed();
        List<Operand> operands = new ArrayList<>(List.of(operand));
        Notation notation = switch (sort) {
            case COUNT, BYTES -> Notation.COUNT;
            case DISPLACEMENT -> Notation.BOUND;
            case ADDRESS -> Notation.ADDRESS;
            case COMBINER -> Notation.COMBINER;
            case NAME, DATAREP -> Notation.TEXT;
            default ->
                !sort.isHandle()
                        ? Notation.NUMBER
                        : sort == Sort.TYPE && formal.isMade() ? Notation.TYPE_NAME : Notation.HANDLE;
        };
        if (notation == Notation.HANDLE) {
            boolean key = sort == Sort.KEYVAL || sort == Sort.WIN_KEYVAL;
            operands.add(Operand.named(sort.nullName()));
            operands.add(Operand.named(key || formal.isMade() ? "VALID" : "NOT_NULL"));
        }
        return new Instruction.Observe(formal.name(), notation, operands, Optional.empty());
    }

    /** Asks about a type, and observes the answers. */
    static Instruction query(Call call, Form form, Operand type) {
        Procedure procedure = call.procedure().orElseThrow();
        List<Operand> operands = new ArrayList<>(List.of(type));
        List<Instruction> body = new ArrayList<>(List.of(new Instruction.Invoke(procedure, form, operands, false)));
        for (String output : call.outputs(form)) {
            Formal formal = procedure.formal(output);
            operands.add(
                    new Operand.Variable(Operand.Variable.LOCALS - operands.size(), output, formal.passed(), form));
            body.add(observation(formal, operands.get(operands.size() - 1)));
        }
        return new Instruction.Only(call.outputs(form), body);
    }
}
