package org.mpiconform.model;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.mpiconform.model.definition.Entry;
import org.mpiconform.model.definition.PlainConstructors;
import org.mpiconform.model.definition.PlainTypeMap;

/** Hands the terms of tests to the plain definitions. It has its own sizes of basic types, those of x86-64 Linux. */
final class PlainTypes {
    private static final Map<String, Integer> SIZES = Map.ofEntries(
            Map.entry("CHAR", 1),
            Map.entry("SHORT", 2),
            Map.entry("INT", 4),
            Map.entry("INTEGER", 4),
            Map.entry("FLOAT", 4),
            Map.entry("REAL", 4),
            Map.entry("LONG", 8),
            Map.entry("DOUBLE", 8),
            Map.entry("DOUBLE_PRECISION", 8),
            Map.entry("LONG_DOUBLE", 16),
            Map.entry("C_DOUBLE_COMPLEX", 16));

    private final List<Object> arguments;

    private PlainTypes(Term term) {
        arguments = term.arguments();
    }

    /** A complex number is aligned like its parts, any other type to its size. */
    static Entry entry(String type, long displacement) {
        return new Entry(type, SIZES.get(type), type.equals("C_DOUBLE_COMPLEX") ? 8 : SIZES.get(type), displacement);
    }

    static PlainTypeMap mapOf(Object type) {
        if (type instanceof Term term) {
            return new PlainTypes(term).construct(term);
        }
        // The pairs are laid out like C structures (6.9.4).
        return new PlainTypeMap(
                switch ((String) type) {
                    case "2INT" -> List.of(entry("INT", 0), entry("INT", 4));
                    case "SHORT_INT" -> List.of(entry("SHORT", 0), entry("INT", 4));
                    case "DOUBLE_INT" -> List.of(entry("DOUBLE", 0), entry("INT", 8));
                    default -> List.of(entry((String) type, 0));
                });
    }

    private PlainTypeMap construct(Term term) {
        return switch (term.call()) {
            case CONTIGUOUS -> type(1).times(number(0));
            case VECTOR -> PlainConstructors.vector(number(0), number(1), number(2), type(3));
            case HVECTOR -> PlainConstructors.hvector(number(0), number(1), number(2), type(3));
            case INDEXED -> PlainConstructors.indexed(numbers(0), numbers(1), type(2));
            case HINDEXED -> PlainConstructors.hindexed(numbers(0), numbers(1), type(2));
            case INDEXED_BLOCK -> PlainConstructors.indexed(equalLengths(), numbers(1), type(2));
            case HINDEXED_BLOCK -> PlainConstructors.hindexed(equalLengths(), numbers(1), type(2));
            case STRUCT ->
                PlainConstructors.struct(
                        numbers(0),
                        numbers(1),
                        list(2).stream().map(PlainTypes::mapOf).toList());
            case SUBARRAY ->
                PlainConstructors.subarray(
                        fastestFirst(0, 3)
                                .mapToObj(i -> new PlainConstructors.Section(
                                        numbers(0).get(i),
                                        numbers(1).get(i),
                                        numbers(2).get(i)))
                                .toList(),
                        type(4));
            case DARRAY ->
                PlainConstructors.darray(
                        fastestFirst(2, 6).mapToObj(this::distribution).toList(), type(7));
            case RESIZED -> PlainConstructors.resized(type(0), number(1), number(2));
            case DUP -> type(0);
            default -> throw new IllegalArgumentException(term + " is not a constructor");
        };
    }

    private List<Long> equalLengths() {
        return Collections.nCopies(list(1).size(), number(0));
    }

    private PlainConstructors.Distribution distribution(int i) {
        long gsize = numbers(2).get(i);
        long psize = numbers(5).get(i);
        long darg = list(3).get(i).equals("NONE")
                ? gsize
                : list(4).get(i) instanceof Number given
                        ? given.longValue()
                        : list(3).get(i).equals("BLOCK") ? PlainConstructors.Distribution.block(gsize, psize) : 1;
        return new PlainConstructors.Distribution(
                darg,
                gsize,
                PlainConstructors.coordinates(number(1), numbers(5)).get(i),
                psize);
    }

    private IntStream fastestFirst(int sizes, int order) {
        int dimensions = list(sizes).size();
        return IntStream.range(0, dimensions).map(i -> arguments.get(order).equals("FORTRAN") ? i : dimensions - 1 - i);
    }

    private PlainTypeMap type(int position) {
        return mapOf(arguments.get(position));
    }

    private long number(int position) {
        return ((Number) arguments.get(position)).longValue();
    }

    private List<?> list(int position) {
        return (List<?>) arguments.get(position);
    }

    private List<Long> numbers(int position) {
        return list(position).stream().map(n -> ((Number) n).longValue()).toList();
    }
}
