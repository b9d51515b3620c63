package org.mpiconform.model.datatype;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.rule.Invocation;

/**
 * The call that made a type.
 *
 * @param call empty for a named type
 * @param symbols the names of a named type
 */
record Recipe(
        Optional<Call> call,
        Form form,
        List<String> symbols,
        List<Datatype> datatypes,
        @Nullable Invocation invocation) {
    static Recipe named(List<String> symbols) {
        return new Recipe(Optional.empty(), Form.PLAIN, symbols, List.of(), null);
    }

    /** A type that the library made, by means of its own, to have the type map of another. */
    static Recipe copyOf(Datatype original) {
        return new Recipe(Optional.of(Call.FILE_GET_VIEW), Form.PLAIN, List.of(), List.of(original), null);
    }

    static Recipe of(Invocation in) {
        List<Datatype> datatypes = new ArrayList<>(1);
        List<Parameter> parameters = in.call().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).sort() != Sort.TYPE) {
                continue;
            }
            if (in.arguments().get(i) instanceof Value.Items array) {
                array.items().forEach(item -> datatypes.add(Datatype.of(in, item)));
            } else {
                datatypes.add(Datatype.of(in, in.arguments().get(i)));
            }
        }
        return new Recipe(Optional.of(in.call()), in.form(), List.of(), datatypes, in);
    }

    /** As decoding returns them (5.1.13): in the order of the C binding, the length of the arrays included. */
    List<Value> integers() {
        if (invocation == null) {
            return List.of();
        }
        List<Value> integers = new ArrayList<>();
        int length = 0;
        List<Parameter> parameters = invocation.call().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            List<Value> values = valuesOf(invocation.arguments().get(i));
            length = parameters.get(i).array() ? values.size() : length;
            if (parameters.get(i).sort() != Sort.TYPE && !isAddress(parameters.get(i))) {
                integers.addAll(values);
            }
        }
        OptionalInt position = invocation.call().lengthPosition();
        if (position.isPresent()) {
            integers.add(position.getAsInt(), Value.of(length));
        }
        return integers;
    }

    /** As decoding returns them. */
    List<Value> addresses() {
        if (invocation == null) {
            return List.of();
        }
        List<Value> addresses = new ArrayList<>();
        List<Parameter> parameters = invocation.call().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (isAddress(parameters.get(i))) {
                for (Value value : valuesOf(invocation.arguments().get(i))) {
                    addresses.add(Addresses.observable(invocation.number(value)));
                }
            }
        }
        return addresses;
    }

    boolean hasAbsoluteAddress() {
        if (invocation == null) {
            return false;
        }
        List<Parameter> parameters = invocation.call().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (isAddress(parameters.get(i))
                    && isAbsolute(invocation, invocation.arguments().get(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAbsolute(Invocation in, Value argument) {
        if (!(argument instanceof Value.Items array)) {
            return Addresses.isAbsolute(Whole.of(in.number(argument)));
        }
        for (int i = 0; i < array.items().size(); i++) {
            if (isAbsolute(in, array.items().get(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAddress(Parameter parameter) {
        return parameter.sort() == Sort.BYTES || parameter.sort() == Sort.DISPLACEMENT;
    }

    private static List<Value> valuesOf(Value argument) {
        return argument instanceof Value.Items array ? array.items() : List.of(argument);
    }

    Value combiner() {
        return new Value.Sym(call.map(Call::name).orElse("NAMED"));
    }
}
