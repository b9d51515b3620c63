package org.mpiconform.model.rule;

import java.util.List;
import java.util.Map;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.Platform;

/** What a platform with narrow integers or pointers cannot be given. C would cut such a number short. */
public final class Widths {
    private static final Map<String, Named> INTEGERS =
            Map.of("MPI_Aint", Named.AINT, "MPI_Count", Named.COUNT, "MPI_Offset", Named.OFFSET, "void *", Named.AINT);

    private Widths() {}

    public static void requireArgumentsFit(Invocation in) {
        if (in.platform().bits(Named.AINT) >= Long.SIZE && in.platform().bits(Named.OFFSET) >= Long.SIZE) {
            return;
        }
        List<Formal> formals =
                in.call().procedure().map(own -> own.formals(in.form())).orElse(List.of());
        for (Parameter parameter : in.call().parameters()) {
            String type = formals.stream()
                    .filter(formal -> formal.name().equals(parameter.name()))
                    .map(Formal::passed)
                    .findFirst()
                    .orElse(parameter.sort())
                    .cType(in.form());
            Named integer = INTEGERS.get(type);
            if (integer != null
                    && !fits(in.argument(parameter.name()), in.platform().bits(integer))) {
                throw Stop.unsupported("an argument does not fit this platform's " + type + " of "
                        + in.platform().bits(integer) + " bits");
            }
        }
    }

    /** Nor can a call tell of a position in a file, or a size, that is beyond an {@code MPI_Offset}. */
    public static Answer requireOffsetsFit(Invocation in, Answer answer) {
        int bits = in.platform().bits(Named.OFFSET);
        if (bits < Long.SIZE
                && answer.outputs().stream()
                        .flatMap(allowed -> allowed.demand().choices().stream())
                        .anyMatch(demand -> demand instanceof Demand.Exactly exact && !fits(exact.value(), bits))) {
            throw Stop.unsupported("the file reaches beyond this platform's MPI_Offset of " + bits + " bits");
        }
        return answer;
    }

    private static boolean fits(Value value, int bits) {
        return value instanceof Value.Items array
                ? array.items().stream().allMatch(item -> fits(item, bits))
                : !(value instanceof Value.Num number)
                        || Whole.of(number.value()).bitLength() < bits;
    }

    /** The distance between any two of its bytes, and from each to the start of the buffer, must be an address. */
    public static void requireAddressable(Platform platform, Span memory) {
        int bits = platform.bits(Named.AINT);
        if (bits < Long.SIZE && Math.max(memory.high(), 0) - Math.min(memory.low(), 0) >= 1L << (bits - 1)) {
            throw Stop.unsupported(
                    "the memory spans more than this platform's MPI_Aint of " + bits + " bits can count");
        }
    }
}
