package org.mpiconform.adapters.builtin;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.ErrorClass;
import org.mpiconform.reference.MpiException;
import org.mpiconform.reference.Predefined;

/** The arguments of one step, as the library's Java API takes them. */
record Arguments(CaseState state, Call call, Form form, List<Value> values) {
    boolean plain() {
        return form == Form.PLAIN;
    }

    long number(int i) {
        return numberOf(values.get(i));
    }

    private long numberOf(Value value) {
        if (value instanceof Value.Sym symbol) {
            return Objects.requireNonNull(JavaGreeting.CONSTANTS.get(symbol.name()));
        }
        return value instanceof Value.Num number ? number.value() : resolve(value, Long.class);
    }

    int integer(int i) {
        return (int) number(i);
    }

    List<Value> list(int i) {
        return ((Value.Items) values.get(i)).items();
    }

    long[] longs(int i) {
        return list(i).stream().mapToLong(this::numberOf).toArray();
    }

    int[] integers(int i) {
        return Arrays.stream(longs(i)).mapToInt(value -> (int) value).toArray();
    }

    String word(int i) {
        return Wire.text(values, i);
    }

    /** A null handle in C is a missing object here. */
    <T> T resolve(Value reference, Class<T> kind) {
        Object made = reference instanceof Value.Ref ref ? state.made.get(ref.step()) : null;
        if (made == null) {
            throw new MpiException(kind == Datatype.class ? ErrorClass.ERR_TYPE : ErrorClass.ERR_ARG, "a null handle");
        }
        return kind.cast(made);
    }

    Datatype typeOf(Value value) {
        Optional<Datatype> named =
                value instanceof Value.Sym symbol ? Predefined.byName("MPI_" + symbol.name()) : Optional.empty();
        return named.orElseGet(() -> resolve(value, Datatype.class));
    }

    Datatype type(int i) {
        return typeOf(values.get(i));
    }

    Datatype committed(int i) {
        return type(i).isCommitted() ? type(i) : type(i).commit();
    }

    /** What an argument names has been freed. */
    void forget(int i) {
        state.made.remove(((Value.Ref) values.get(i)).step());
    }
}
