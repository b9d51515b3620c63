package org.mpiconform.model.datatype;

import java.util.Optional;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/**
 * What sizes and bounds are counted in: bytes, or through a Java binding perhaps base elements.
 *
 * @param bytes zero where a base element has no single length, being a pair with padding
 */
record Unit(int bytes) {
    static final Unit BYTE = new Unit(1);

    static Unit of(Invocation in, Datatype type) {
        if (in.binding() != Binding.JAVA) {
            return BYTE;
        }
        Unit element = baseElement(type);
        return !element.equals(BYTE) && in.readings().follow(Reading.BASE_ELEMENTS) ? element : BYTE;
    }

    /** The predefined type from which a type descends. A struct has none, and is counted in bytes. */
    private static Unit baseElement(Datatype type) {
        if (type.isPredefined()) {
            return new Unit(
                    type.map().size().equals(type.map().extent())
                            ? type.map().size().intValue()
                            : 0);
        }
        return type.recipe().call().equals(Optional.of(Call.STRUCT))
                ? BYTE
                : baseElement(type.recipe().datatypes().get(0));
    }

    /** A length in bytes as an output of that many bits. */
    Allowed count(Invocation in, Whole length, int bits, Clause overflow, Clause... clauses) {
        if (in.binding() != Binding.JAVA) {
            return in.fitting(length, bits, overflow, clauses);
        }
        if (bytes == 0) {
            return Allowed.unspecified(Clause.JAVA_UNIT);
        }
        if (!length.isMultipleOf(Whole.of(bytes))) {
            return Allowed.such(
                    "UNDEFINED, since " + length + " bytes are no whole number of elements",
                    Value.UNDEFINED::equals,
                    Clause.JAVA_UNIT);
        }
        return in.fitting(length.divide(Whole.of(bytes)), bits, overflow, clauses);
    }
}
