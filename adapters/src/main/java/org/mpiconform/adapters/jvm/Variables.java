package org.mpiconform.adapters.jvm;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Value;

/** The variables of one rank in one case, and the values of operands, as operands.c has them. */
final class Variables {
    /** The values with which delete callbacks have run in this step. */
    final List<Long> deleted = new ArrayList<>();

    private final Calls calls;
    private final Map<Value, @Nullable Object> values = new HashMap<>();
    private @Nullable Address anchor;

    Variables(Calls calls) {
        this.calls = calls;
    }

    /** What a call writes to a constant is dropped. */
    void set(Value variable, @Nullable Object value) {
        if (variable instanceof Value.Ref) {
            values.put(variable, value);
        }
    }

    long number(Value operand) {
        return (Long) Objects.requireNonNull(get(operand));
    }

    Address address(Value operand) {
        return (Address) Objects.requireNonNull(get(operand));
    }

    /** The items of a list, or else what a variable holds. */
    @Nullable
    Object array(Value operand) {
        return operand instanceof Value.Items list
                ? list.items().stream().map(this::get).toList()
                : get(operand);
    }

    @Nullable
    Object get(Value operand) {
        if (operand instanceof Value.Num number) {
            return number.value();
        } else if (operand instanceof Value.Text text) {
            return text.text();
        } else if (operand instanceof Value.Items expression) {
            return evaluate(expression.items());
        } else if (operand instanceof Value.Sym constant) {
            return switch (constant.name()) {
                case "ANCHOR" -> anchor();
                case "NULL", "EXTRA_STATE" -> null;
                default -> calls.library.constant(constant.name(), deleted::add);
            };
        }
        return values.get(operand);
    }

    private @Nullable Object evaluate(List<Value> a) {
        return switch (Wire.text(a, 0)) {
            case "plus" ->
                get(a.get(1)) instanceof Address address
                        ? address.plus(number(a.get(2)))
                        : (Object) (number(a.get(1)) + number(a.get(2)));
            case "minus" -> number(a.get(1)) - number(a.get(2));
            case "or" -> a.stream().skip(1).mapToLong(this::number).reduce(0, (some, others) -> some | others);
            case "field" -> calls.call("MPI_Status_get_" + Wire.text(a, 1).toLowerCase(Locale.ROOT), get(a.get(2)))[1];
            // Where C is given a pointer to an attribute, Java is given its value.
            default ->
                get(a.get(2)) instanceof Address address
                        ? (Object)
                                (long) nativeOrder(address.load(Integer.BYTES)).getInt()
                        : get(a.get(2));
        };
    }

    static ByteBuffer nativeOrder(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }

    Address anchor() {
        if (anchor == null) {
            anchor = calls.library.allocate(2 * Value.Address.REACH, false).plus(Value.Address.REACH);
        }
        return anchor;
    }

    /** A number that may be an absolute address. */
    Value aint(long value) {
        long offset = anchor == null ? Long.MAX_VALUE : value - anchor.number();
        return offset > -Value.Address.REACH && offset < Value.Address.REACH
                ? new Value.Address(offset)
                : Value.of(value);
    }
}
