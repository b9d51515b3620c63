package org.mpiconform.model.datatype;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.Readings;

/**
 * A type map, and what the formulas of 5.1 make of it. Its cost follows the type expression, not the number of entries.
 *
 * @param trueBounds the span of the entries (5.1.8); null if there are none
 * @param reach the same, or under the reading that counts empty members, the span of these too
 */
public record TypeMap(
        Shape shape,
        Census census,
        Whole size,
        Bounds bounds,
        @Nullable Range trueBounds,
        Range reach) {
    static TypeMap basic(Basic type, Value handle) {
        Range range = Range.of(Whole.ZERO, Whole.of(type.size()));
        return new TypeMap(
                new Shape.Entry(type, handle),
                Census.of(type),
                range.high(),
                new Bounds(range, range, false, Clause.PREDEFINED),
                range,
                range);
    }

    /** Concatenates blocks. One without copies has no effect on the bounds (5.1). */
    static TypeMap of(List<Block> blocks, boolean struct, Readings readings) {
        TypeMap map = concatenate(blocks, (used, census) -> Bounds.of(used, census, struct, readings));
        if (map.trueBounds == null || map.reach.equals(map.trueBounds) || readings.follow(Reading.COUNTED)) {
            return map;
        }
        return new TypeMap(map.shape, map.census, map.size, map.bounds, map.trueBounds, map.trueBounds);
    }

    /** Concatenates the entries of blocks between new markers, and drops the old ones. */
    static TypeMap between(Bounds markers, List<Block> blocks) {
        return concatenate(blocks, (used, census) -> markers);
    }

    private static TypeMap concatenate(List<Block> blocks, BiFunction<List<Copies>, Census, Bounds> bounds) {
        List<Copies> used = new ArrayList<>(1);
        List<Shape> shapes = new ArrayList<>(blocks.size());
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            if (block.hasCopies()) {
                shapes.add(block.shape());
                append(used, block.copies());
            }
        }
        Whole size = Whole.ZERO;
        Range trueBounds = null;
        Range reach = null;
        for (Copies copies : used) {
            TypeMap old = copies.old();
            size = size.add(old.size.multiply(copies.count()));
            Range reached = old.reach.spreadOver(copies.origins());
            reach = reached.with(reach);
            Range entries = old.trueBounds;
            if (entries != null) {
                trueBounds =
                        (entries.equals(old.reach) ? reached : entries.spreadOver(copies.origins())).with(trueBounds);
            }
        }
        Census census = Census.of(used);
        return new TypeMap(
                Shape.sequence(shapes),
                census,
                size,
                bounds.apply(used, census),
                trueBounds,
                trueBounds == null || reach == null ? Range.ZERO : reach);
    }

    @SuppressWarnings("ReferenceEquality") // Equal types that are not joined only cost time.
    private static void append(List<Copies> all, Copies next) {
        int last = all.size() - 1;
        if (last >= 0 && all.get(last).old() == next.old()) {
            all.set(last, all.get(last).and(next));
        } else {
            all.add(next);
        }
    }

    /** The entries that a count and this type describe in a buffer (5.1.11). */
    public TypeMap times(long count) {
        return count == 1 && trueBounds != null ? this : between(bounds, List.of(Block.row(this, Whole.ZERO, count)));
    }

    public Whole extent() {
        return bounds.range().extent();
    }

    /** That many extents, in bytes. */
    Whole extents(long count) {
        return extent().multiply(count);
    }

    TypeMap with(Bounds other) {
        return new TypeMap(shape, census, size, other, trueBounds, reach);
    }

    /** False where the model follows a library that reported a wrong size. */
    public boolean sizeIsTrue() {
        return size.equals(census.sum(Basic::size));
    }

    public boolean fits(int bits) {
        return size.bitLength() < bits && bounds.range().fits(bits) && (trueBounds == null || trueBounds.fits(bits));
    }
}
