package org.mpiconform.adapters.builtin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.jvm.Numbering;
import org.mpiconform.adapters.jvm.Region;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Communicator;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.Pointer;

/** Runs the program of one rank for one step, as instructions.c does. */
final class Instructions {
    private final Arguments step;
    private final CaseState state;
    private final Map<Value, Region> buffers = new LinkedHashMap<>();
    private final Map<Value, Object> locals = new HashMap<>();
    private final List<Value> outputs = new ArrayList<>();
    private @Nullable Numbering numbering;

    Instructions(Arguments step) {
        this.step = step;
        this.state = step.state();
    }

    List<Value> run() {
        step.values().forEach(this::run);
        return outputs;
    }

    private void run(Value instruction) {
        List<Value> items = ((Value.Items) instruction).items();
        Arguments a = new Arguments(state, step.call(), step.form(), items.subList(1, items.size()));
        switch (Wire.text(items, 0)) {
            case "call" -> call(Methods.named(a.word(0)), items.subList(2, items.size()));
            case "commit" -> a.committed(0);
            case "reserve" -> buffers.put(items.get(1), new Region(state::anchored, items.get(2), a.number(2) != 0));
            case "agree" -> state.agreeToGoOn();
            case "passes" ->
                passes(
                        new Span(a.number(0), a.number(1)),
                        a.number(2) != 0,
                        a.integer(3),
                        items.subList(5, items.size()));
            case "observe" -> outputs.add(observed(Sort.valueOf(a.word(0)), items.get(2)));
            // This library raises an error where an entry lies outside its block.
            case "within" -> {}
            default -> throw new IllegalStateException("unknown instruction " + instruction);
        }
    }

    private void passes(Span sources, boolean bits, int least, List<Value> body) {
        int ranks = state.world.size();
        List<Region> all = List.copyOf(buffers.values());
        all.forEach(buffer -> buffer.numberAs(state.world.rank(), sources));
        numbering = new Numbering(sources, ranks, ranks * sources.length(), bits, least);
        while (numbering.beginPass(all, all)) {
            body.forEach(this::run);
        }
    }

    private Value observed(Sort sort, Value operand) {
        Region buffer = buffers.get(operand);
        if (buffer != null) {
            return buffer.origins(Objects.requireNonNull(numbering));
        }
        if (sort == Sort.COMM) {
            return new Value.Sym(state.made.containsKey(((Value.Ref) operand).step()) ? "VALID" : "COMM_NULL");
        }
        return locals.get(operand) instanceof Number number ? CaseState.count(number.longValue()) : operand;
    }

    private void call(Methods.Binding binding, List<Value> operands) {
        Object result = binding.call((position, type) -> converted(operands.get(position), type));
        if (result == null || binding.output() < 0) {
            return;
        }
        if (operands.get(binding.output()) instanceof Value.Ref) {
            state.keep(result);
        } else {
            locals.put(operands.get(binding.output()), result);
        }
        if (result instanceof Communicator made) {
            state.cleanup.push(made::free);
        }
    }

    /** An operand as a method of the library takes it. */
    private @Nullable Object converted(Value operand, Class<?> type) {
        Arguments a = new Arguments(state, step.call(), step.form(), List.of(operand));
        if (buffers.containsKey(operand)) {
            return buffers.get(operand).buffer();
        }
        if (locals.containsKey(operand)) {
            return locals.get(operand);
        }
        return switch (operand.toString()) {
            case "NULL", "DATATYPE_NULL" -> null;
            case "IN_PLACE" -> Pointer.IN_PLACE;
            case "COMM_WORLD" -> state.world;
            default -> {
                if (type == int.class) {
                    yield a.integer(0);
                } else if (type == long.class) {
                    yield a.number(0);
                } else if (type == long[].class) {
                    yield a.longs(0);
                } else if (type == Datatype[].class) {
                    yield a.list(0).stream()
                            .map(item -> converted(item, Datatype.class))
                            .toArray(Datatype[]::new);
                }
                yield type == Datatype.class ? a.type(0) : a.resolve(operand, type);
            }
        };
    }
}
