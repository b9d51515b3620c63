package org.mpiconform.reference;

import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The type map of one datatype in each representation. §14.5.1 defines the one in a file as the result of the same
 * constructor calls on a machine with the file's sizes, so extents scale and arguments in bytes do not.
 */
record Layouts(TypeMap memory, TypeMap external32) {
    /** §14.5.2: external32 aligns nothing. */
    static Layouts of(Element element) {
        return new Layouts(TypeMap.of(element, element.alignment()), TypeMap.of(element.inExternal32(), 1));
    }

    static Layouts of(Function<Representation, TypeMap> construction) {
        return new Layouts(construction.apply(Representation.NATIVE), construction.apply(Representation.EXTERNAL32));
    }

    TypeMap in(Representation representation) {
        return representation == Representation.NATIVE ? memory : external32;
    }

    Layouts map(UnaryOperator<TypeMap> construction) {
        return new Layouts(construction.apply(memory), construction.apply(external32));
    }
}
