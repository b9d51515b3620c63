package org.mpiconform.model.datatype;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** The constructors of 5.1.2, resizing (5.1.7) and duplicating (5.1.10). */
public final class Constructors {
    private Constructors() {}

    public static Answer construct(Invocation in) {
        Recipe recipe = Recipe.of(in);
        List<TypeMap> old = new ArrayList<>(recipe.datatypes().size());
        for (Datatype member : recipe.datatypes()) {
            old.add(member.map());
            member.becomeMember();
        }
        TypeMap map = build(in, old);
        Addresses.checkNotMixed(map, recipe);
        return Measures.keep(
                in,
                map,
                recipe,
                in.call() == Call.DUP && recipe.datatypes().get(0).isPair());
    }

    static TypeMap build(Invocation in, List<TypeMap> old) {
        return in.call() == Call.STRUCT ? struct(in, old) : from(old.get(0), in);
    }

    private static TypeMap from(TypeMap old, Invocation in) {
        return switch (in.call()) {
            case CONTIGUOUS -> concatenation(in, List.of(Block.row(old, Whole.ZERO, count(in, "count"))));
            case VECTOR -> strided(in, old, old.extents(in.number("stride")));
            case HVECTOR -> strided(in, old, Whole.of(in.number("stride")));
            case INDEXED -> listed(in, old, counts(in), old.extent());
            case HINDEXED -> listed(in, old, counts(in), Whole.ONE);
            case INDEXED_BLOCK -> listed(in, old, equalCounts(in), old.extent());
            case HINDEXED_BLOCK -> listed(in, old, equalCounts(in), Whole.ONE);
            case SUBARRAY -> ArrayConstructors.subarray(in, old);
            case DARRAY -> ArrayConstructors.darray(in, old);
            case RESIZED ->
                old.with(Bounds.markers(
                        Range.of(Whole.of(in.number("lb")), Whole.of(in.number("extent"))), Clause.RESIZED));
            default -> old;
        };
    }

    private static TypeMap strided(Invocation in, TypeMap old, Whole stride) {
        return concatenation(
                in, List.of(new Block(old, Whole.ZERO, count(in, "count"), stride, count(in, "blocklength"))));
    }

    private static TypeMap listed(Invocation in, TypeMap old, long[] lengths, Whole unit) {
        return concatenation(in, rows(in, i -> old, lengths, unit));
    }

    private static TypeMap struct(Invocation in, List<TypeMap> members) {
        return concatenation(in, rows(in, members::get, counts(in), Whole.ONE));
    }

    private static List<Block> rows(Invocation in, IntFunction<TypeMap> old, long[] lengths, Whole unit) {
        long[] displacements = in.numbers("displacements");
        List<Block> rows = new ArrayList<>(lengths.length);
        for (int i = 0; i < lengths.length; i++) {
            rows.add(Block.row(old.apply(i), unit.multiply(displacements[i]), lengths[i]));
        }
        return rows;
    }

    private static TypeMap concatenation(Invocation in, List<Block> blocks) {
        return TypeMap.of(blocks, in.call() == Call.STRUCT, in.readings());
    }

    /** An argument that counts copies. */
    public static long count(Invocation in, String parameter) {
        return nonnegative(in.number(parameter), parameter);
    }

    private static long[] counts(Invocation in) {
        long[] lengths = in.numbers("blocklengths");
        for (long length : lengths) {
            nonnegative(length, "a block length");
        }
        return lengths;
    }

    private static long[] equalCounts(Invocation in) {
        long[] lengths = new long[in.array("displacements").size()];
        Arrays.fill(lengths, count(in, "blocklength"));
        return lengths;
    }

    private static long nonnegative(long count, String what) {
        if (count < 0) {
            throw Stop.erroneous(Clause.COUNTS, what + " is negative");
        }
        return count;
    }
}
