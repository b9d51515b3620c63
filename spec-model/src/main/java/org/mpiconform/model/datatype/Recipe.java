package org.mpiconform.model.datatype;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Invocation;

/**
 * The call that made a type, with its arguments sorted as decoding returns them (5.1.13).
 *
 * @param call empty for a named type
 * @param symbols the names of a named type
 */
record Recipe(
        Optional<Call> call,
        Form form,
        List<String> symbols,
        List<Value> integers,
        List<Value> addresses,
        List<Datatype> datatypes,
        @Nullable Invocation invocation) {
    static Recipe named(List<String> symbols) {
        return new Recipe(Optional.empty(), Form.PLAIN, symbols, List.of(), List.of(), List.of(), null);
    }

    /** A type that the library made, by means of its own, to have the type map of another. */
    static Recipe copyOf(Datatype original) {
        return new Recipe(
                Optional.of(Call.FILE_GET_VIEW), Form.PLAIN, List.of(), List.of(), List.of(), List.of(original), null);
    }

    /** Each array receives its kind of argument in the order of the C binding, the length of the arrays included. */
    static Recipe of(Invocation in) {
        List<Value> integers = new ArrayList<>();
        List<Value> addresses = new ArrayList<>();
        List<Datatype> datatypes = new ArrayList<>();
        int length = 0;
        List<Parameter> parameters = in.call().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Value argument = in.arguments().get(i);
            List<Value> values = argument instanceof Value.Items array ? array.items() : List.of(argument);
            length = parameter.array() ? values.size() : length;
            for (Value value : values) {
                switch (parameter.sort()) {
                    case TYPE -> datatypes.add(Datatype.of(in, value));
                    case BYTES, DISPLACEMENT -> addresses.add(Addresses.observable(in.number(value)));
                    default -> integers.add(value);
                }
            }
        }
        OptionalInt position = in.call().lengthPosition();
        if (position.isPresent()) {
            integers.add(position.getAsInt(), Value.of(length));
        }
        return new Recipe(Optional.of(in.call()), in.form(), List.of(), integers, addresses, datatypes, in);
    }

    Value combiner() {
        return new Value.Sym(call.map(Call::name).orElse("NAMED"));
    }
}
