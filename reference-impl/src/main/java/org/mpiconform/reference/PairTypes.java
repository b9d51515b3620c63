package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The value-and-index types of §6.9.4, laid out like a C struct of the two. */
final class PairTypes {
    private static final Map<List<Datatype>, Datatype> HANDLES = new ConcurrentHashMap<>();

    private PairTypes() {}

    static Datatype defineNamed(String name, Datatype value, Datatype index) {
        Datatype pair =
                new Datatype(layout(value, index), Recipe.of(Combiner.NAMED).from(), name, List.of(value, index));
        HANDLES.put(List.of(value, index), pair);
        return pair;
    }

    static Optional<Datatype> find(Datatype value, Datatype index) {
        List<Datatype> members = List.of(value, index);
        boolean ordered = value.element().filter(Element::isOrdered).isPresent();
        boolean integral = index.element().filter(Element::isInteger).isPresent();
        if (!ordered || !integral) {
            // Two of the named Fortran pairs have a floating-point index.
            return Optional.ofNullable(HANDLES.get(members));
        }
        return Optional.of(HANDLES.computeIfAbsent(
                members,
                unused -> new Datatype(
                        layout(value, index), Recipe.of(Combiner.VALUE_INDEX).from(value, index))));
    }

    /** The value type and the index type of a predefined pair; empty for any other type. */
    static List<Datatype> members(Datatype pair) {
        return HANDLES.entrySet().stream()
                .filter(entry -> entry.getValue().equals(pair))
                .map(Map.Entry::getKey)
                .findAny()
                .orElse(List.of());
    }

    private static Layouts layout(Datatype value, Datatype index) {
        return Layouts.of(representation -> layout(value.typeMap(representation), index.typeMap(representation)));
    }

    private static TypeMap layout(TypeMap value, TypeMap index) {
        int valueSize = value.extent().intValue();
        int indexOffset = valueSize + Math.floorMod(-valueSize, index.alignment());
        return new TypeMap.Builder()
                .block(value, BigInteger.ZERO, 1)
                .block(index, BigInteger.valueOf(indexOffset), 1)
                .build();
    }
}
