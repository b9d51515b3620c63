package org.mpiconform.adapters.binding;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mpiconform.adapters.jvm.Interpreter;
import org.mpiconform.adapters.jvm.Memory;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;

/** The arguments of one step, as the bindings take them. What they cannot express is skipped. */
record BoundStep(BoundCase state, Interpreter.Request request) {
    /** The bindings' types are those of Java, so each stands for the C types of its size. */
    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("BYTE", "BYTE"),
            Map.entry("PACKED", "PACKED"),
            Map.entry("SHORT", "SHORT"),
            Map.entry("INT16_T", "SHORT"),
            Map.entry("UINT16_T", "CHAR"),
            Map.entry("INT", "INT"),
            Map.entry("INT32_T", "INT"),
            Map.entry("LONG_LONG_INT", "LONG"),
            Map.entry("INT64_T", "LONG"),
            Map.entry("FLOAT", "FLOAT"),
            Map.entry("DOUBLE", "DOUBLE"),
            Map.entry("C_COMPLEX", "FLOAT_COMPLEX"),
            Map.entry("C_DOUBLE_COMPLEX", "DOUBLE_COMPLEX"),
            Map.entry("2INT", "INT2"),
            Map.entry("SHORT_INT", "SHORT_INT"),
            Map.entry("LONG_INT", "LONG_INT"),
            Map.entry("FLOAT_INT", "FLOAT_INT"),
            Map.entry("DOUBLE_INT", "DOUBLE_INT"));

    static Interpreter.Skip inexpressible(String what) {
        return new Interpreter.Skip("the Java bindings cannot express " + what);
    }

    Interpreter.Skip noSuchCall() {
        return inexpressible(request.form().cName(call().cName()));
    }

    Call call() {
        return request.call();
    }

    Value value(int i) {
        return request.arguments().get(i);
    }

    long number(int i) {
        return value(i) instanceof Value.Sym symbol
                ? Api.named(symbol.name()).number()
                : Wire.number(request.arguments(), i);
    }

    int integer(int i) {
        return narrow(number(i));
    }

    private static int narrow(long number) {
        if (number != (int) number) {
            throw inexpressible("numbers beyond an int");
        }
        return (int) number;
    }

    List<Value> list(int i) {
        return ((Value.Items) value(i)).items();
    }

    int[] integers(int i) {
        return list(i).stream()
                .mapToInt(item -> narrow(((Value.Num) item).value()))
                .toArray();
    }

    String text(int i) {
        return Wire.text(request.arguments(), i);
    }

    void keep(Object result) {
        state.made.put(request.index(), result);
    }

    <T> T made(Value reference, Class<T> kind) {
        Object made = reference instanceof Value.Ref ref ? state.made.get(ref.step()) : null;
        if (made == null) {
            throw inexpressible("a null or predefined handle here");
        }
        return kind.cast(made);
    }

    Api object(int i) {
        return made(value(i), Api.class);
    }

    /** The object, which later steps can no longer name. */
    Api take(int i) {
        Api taken = object(i);
        state.made.values().removeIf(taken::equals);
        return taken;
    }

    Api typeOf(Value value) {
        if (!(value instanceof Value.Sym symbol)) {
            return made(value, Api.class);
        }
        return Api.named(Optional.ofNullable(TYPES.get(symbol.name()))
                .orElseThrow(() -> inexpressible("a type that Java does not have")));
    }

    Api type(int i) {
        return typeOf(value(i));
    }

    Api committed(int i) {
        if (state.owned.replace(type(i), false, true)) {
            type(i).call("commit");
        }
        return type(i);
    }

    Mirror memory() {
        return new Mirror(new Memory(
                () -> {
                    throw inexpressible("absolute addresses");
                },
                list(request.arguments().size() - 1)));
    }
}
