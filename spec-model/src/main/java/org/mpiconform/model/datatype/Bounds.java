package org.mpiconform.model.datatype;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.Readings;

/**
 * The lower and upper bound of a type map (5.1.6).
 *
 * @param unpadded the same without any epsilon, its members' included
 * @param rule the clause that decides them
 */
public record Bounds(Range range, Range unpadded, boolean marked, Clause rule) {
    static Bounds markers(Range range, Clause rule) {
        return new Bounds(range, range, true, rule);
    }

    /** Whether the standard fixes these bounds. If not, they are a stand-in until the library has spoken. */
    public boolean specified() {
        return rule != Clause.EMPTY_BOUNDS && rule != Clause.FORTRAN_ALIGNMENT;
    }

    /** The bounds of a type map made of blocks that all have copies. */
    static Bounds of(List<Block> blocks, Census census, boolean struct, Readings readings) {
        Range markers = hull(blocks, old -> old.bounds().marked, Bounds::range);
        if (markers != null) {
            return markers(markers, Clause.MARKERS);
        }
        if (census.isEmpty()) {
            return new Bounds(Range.ZERO, Range.ZERO, false, Clause.EMPTY_BOUNDS);
        }
        Predicate<TypeMap> counts = membersThatCount(blocks, readings);
        Range bare = Objects.requireNonNull(hull(blocks, counts, Bounds::unpadded));
        Range whole = Objects.requireNonNull(hull(blocks, counts, Bounds::range));
        Range range = pad(bare, whole, census.alignment(), struct, readings);
        Clause rule =
                bare.paddedTo(census.alignment()).equals(bare) && whole.equals(bare) ? Clause.BOUNDS : Clause.ALIGNMENT;
        return new Bounds(
                range,
                bare,
                false,
                census.any(type -> type.layout().alignmentVaries()) ? Clause.FORTRAN_ALIGNMENT : rule);
    }

    private static Predicate<TypeMap> membersThatCount(List<Block> blocks, Readings readings) {
        Predicate<TypeMap> filled = old -> !old.census().isEmpty();
        boolean anyEmpty = false;
        for (Block block : blocks) {
            anyEmpty |= !filled.test(block.old());
        }
        boolean matters = anyEmpty
                && !Objects.equals(hull(blocks, filled, Bounds::unpadded), hull(blocks, old -> true, Bounds::unpadded));
        return matters && readings.follow(Reading.COUNTED) ? old -> true : filled;
    }

    /** {@code bare} spans the members without their padding, {@code whole} with it. */
    private static Range pad(Range bare, Range whole, int alignment, boolean struct, Readings readings) {
        Range dropped = bare.paddedTo(alignment);
        Range inherited = whole.paddedTo(alignment);
        if (!struct && !(whole.equals(dropped) && whole.equals(inherited)) && readings.follow(Reading.STRUCT_ONLY)) {
            return whole;
        }
        return !dropped.equals(inherited) && readings.follow(Reading.INHERITED) ? inherited : dropped;
    }

    private static @Nullable Range hull(List<Block> blocks, Predicate<TypeMap> include, Function<Bounds, Range> side) {
        Range hull = null;
        for (Block block : blocks) {
            if (include.test(block.old())) {
                hull = side.apply(block.old().bounds())
                        .spreadOver(block.origins())
                        .with(hull);
            }
        }
        return hull;
    }

    /** The bounds that a library reported in place of these. */
    Bounds asReported(Range reported) {
        return reported.equals(range) ? this : new Bounds(reported, reported, marked, rule);
    }
}
