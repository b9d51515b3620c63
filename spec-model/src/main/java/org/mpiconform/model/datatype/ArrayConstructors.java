package org.mpiconform.model.datatype;

import java.util.Arrays;
import java.util.List;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Subarrays (5.1.3) and distributed arrays (5.1.4), built one dimension at a time from the fastest. */
final class ArrayConstructors {
    private static final Value BLOCK = new Value.Sym("BLOCK");
    private static final Value NONE = new Value.Sym("NONE");

    private ArrayConstructors() {}

    static TypeMap subarray(Invocation in, TypeMap old) {
        long[] sizes = in.numbers("sizes");
        long[] subsizes = in.numbers("subsizes");
        long[] starts = in.numbers("starts");
        check(sizes.length > 0, Clause.SUBARRAY_ARGUMENTS, "an array has at least one dimension");
        TypeMap map = old;
        for (int i : fastestFirst(in, sizes.length)) {
            check(
                    subsizes[i] >= 1 && subsizes[i] <= sizes[i],
                    Clause.SUBARRAY_ARGUMENTS,
                    "a subsize must lie between 1 and its size");
            check(
                    starts[i] >= 0 && starts[i] <= sizes[i] - subsizes[i],
                    Clause.SUBARRAY_ARGUMENTS,
                    "a start must lie between 0 and size - subsize");
            map = dimension(
                    map, sizes[i], Clause.SUBARRAY, List.of(Block.row(map, map.extents(starts[i]), subsizes[i])));
        }
        return map;
    }

    static TypeMap darray(Invocation in, TypeMap old) {
        long[] gsizes = in.numbers("gsizes");
        long[] psizes = in.numbers("psizes");
        check(gsizes.length > 0, Clause.DARRAY_ARGUMENTS, "an array has at least one dimension");
        long[] place = placeInGrid(in.number("size"), in.number("rank"), psizes);
        TypeMap map = old;
        for (int i : fastestFirst(in, gsizes.length)) {
            check(gsizes[i] > 0, Clause.DARRAY_ARGUMENTS, "gsizes must be positive");
            long darg = cyclicArgument(
                    in.array("distribs").get(i), in.array("dargs").get(i), gsizes[i], psizes[i]);
            map = cyclic(darg, gsizes[i], place[i], psizes[i], map);
        }
        return map;
    }

    /** The grid is row-major whatever the order of the array. */
    private static long[] placeInGrid(long size, long rank, long[] psizes) {
        check(rank >= 0 && rank < size, Clause.DARRAY_ARGUMENTS, "rank must lie between 0 and size - 1");
        long[] place = new long[psizes.length];
        long rest = rank;
        Whole places = Whole.ONE;
        for (int i = psizes.length - 1; i >= 0; i--) {
            check(psizes[i] > 0, Clause.DARRAY_ARGUMENTS, "psizes must be positive");
            place[i] = rest % psizes[i];
            rest /= psizes[i];
            places = places.multiply(psizes[i]);
        }
        check(places.equals(Whole.of(size)), Clause.DARRAY_ARGUMENTS, "the product of psizes must be size");
        return place;
    }

    /** Every distribution is a cyclic one with some block length. */
    private static long cyclicArgument(Value distribution, Value darg, long gsize, long psize) {
        if (distribution.equals(NONE)) {
            if (psize != 1) {
                // The formula gives all to the first process, while the prose wants an unused dimension to have one.
                throw Stop.unspecified(Clause.DARRAY, "a dimension that is not distributed has several processes");
            }
            return gsize;
        }
        long least = distribution.equals(BLOCK) ? (gsize - 1) / psize + 1 : 1;
        long given = darg instanceof Value.Num n ? n.value() : least;
        check(
                given >= least,
                Clause.DARRAY_ARGUMENTS,
                "a darg must be positive, and darg * psize must cover gsize in a block distribution");
        return given;
    }

    /** Blocks of {@code darg} elements are dealt round; only the last block of the dimension can be short. */
    private static TypeMap cyclic(long darg, long gsize, long place, long psize, TypeMap old) {
        long wholeBlocks = gsize / darg;
        long mine = wholeBlocks / psize + (place < wholeBlocks % psize ? 1 : 0);
        long tail = wholeBlocks % psize == place ? gsize % darg : 0;
        Whole block = old.extents(darg);
        return dimension(
                old,
                gsize,
                Clause.DARRAY,
                List.of(
                        new Block(old, block.multiply(place), mine, block.multiply(psize), darg),
                        Block.row(old, block.multiply(wholeBlocks), tail)));
    }

    private static TypeMap dimension(TypeMap old, long length, Clause rule, List<Block> blocks) {
        return TypeMap.between(Bounds.markers(Range.of(Whole.ZERO, old.extents(length)), rule), blocks);
    }

    private static int[] fastestFirst(Invocation in, int dimensions) {
        boolean rowMajor = in.is("order", "C");
        int[] order = new int[dimensions];
        Arrays.setAll(order, i -> rowMajor ? dimensions - 1 - i : i);
        return order;
    }

    private static void check(boolean holds, Clause clause, String rule) {
        if (!holds) {
            throw Stop.erroneous(clause, rule);
        }
    }
}
