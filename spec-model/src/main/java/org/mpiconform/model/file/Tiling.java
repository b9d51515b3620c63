package org.mpiconform.model.file;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.Shape;
import org.mpiconform.model.datatype.TypeMap;

/** A type map repeated without end, as a stream of visible bytes (14.1.1). Its cost follows the type expression. */
final class Tiling {
    /**
     * What matters about a run of entries.
     *
     * @param first where the first entry starts; {@code last} where the last one does, and {@code end} where it ends
     * @param leastStep the least distance from the start of an entry to that of the next
     * @param leastGap the same from the end of an entry
     * @param unit the greatest common divisor of those steps
     */
    record Run(long bytes, long first, long last, long end, long leastStep, long leastGap, long unit) {
        Run then(Run next) {
            long step = next.first - last;
            return new Run(
                    bytes + next.bytes,
                    first,
                    next.last,
                    next.end,
                    Math.min(step, Math.min(leastStep, next.leastStep)),
                    Math.min(next.first - end, Math.min(leastGap, next.leastGap)),
                    gcd(step, gcd(unit, next.unit)));
        }

        Run moved(long by) {
            return new Run(bytes, first + by, last + by, end + by, leastStep, leastGap, unit);
        }

        Run repeated(long count, long stride) {
            Run two = count == 1 ? this : then(moved(stride));
            long by = (count - 1) * stride;
            return new Run(bytes * count, first, last + by, end + by, two.leastStep, two.leastGap, two.unit);
        }
    }

    private static final Run NOTHING = new Run(0, 0, 0, 0, Long.MAX_VALUE, Long.MAX_VALUE, 0);

    private final TypeMap map;
    private final IdentityHashMap<Shape, Run> runs = new IdentityHashMap<>();
    /** For a sequence, the number of bytes before each member. */
    private final IdentityHashMap<Shape, long[]> starts = new IdentityHashMap<>();

    /** The bounds of a map that has entries must leave room for sums in 64 bits. */
    Tiling(TypeMap map) {
        this.map = map;
    }

    static long gcd(long a, long b) {
        return b == 0 ? Math.abs(a) : gcd(b, a % b);
    }

    TypeMap map() {
        return map;
    }

    boolean isEmpty() {
        return map.census().isEmpty();
    }

    Run tile() {
        return isEmpty() ? NOTHING : run(map.shape());
    }

    /** Two tiles in a row, which show all that lies between any two. */
    Run twoTiles() {
        return tile().repeated(2, extent());
    }

    boolean hasEntriesOutsideBounds() {
        Range entries = map.trueBounds();
        Range bounds = map.bounds().range();
        return entries != null
                && (bounds.low().compareTo(entries.low()) > 0 || bounds.high().compareTo(entries.high()) < 0);
    }

    long extent() {
        return map.extent().longValue();
    }

    long lowerBound() {
        return map.bounds().range().low().longValue();
    }

    boolean hasHoles() {
        return !isEmpty() && (tile().first != 0 || tile().leastGap < 0 || tile().bytes != extent());
    }

    private Run run(Shape shape) {
        Run run = runs.get(shape);
        if (run == null) {
            run = measure(shape);
            runs.put(shape, run);
        }
        return run;
    }

    private Run measure(Shape shape) {
        if (shape instanceof Shape.Entry entry) {
            int size = entry.type().size();
            return new Run(size, 0, 0, size, Long.MAX_VALUE, Long.MAX_VALUE, 0);
        }
        if (shape instanceof Shape.Repeat repeat) {
            return run(repeat.body()).repeated(repeat.count(), repeat.stride()).moved(repeat.offset());
        }
        List<Shape> members = ((Shape.Sequence) shape).members();
        long[] before = new long[members.size()];
        Run whole = run(members.get(0));
        for (int i = 1; i < before.length; i++) {
            before[i] = whole.bytes;
            whole = whole.then(run(members.get(i)));
        }
        starts.put(shape, before);
        return whole;
    }

    /** The displacement of a visible byte. Throws {@link ArithmeticException} beyond 64 bits. */
    long displacementOf(long visible) {
        long size = tile().bytes;
        return Math.addExact(Math.multiplyExact(visible / size, extent()), within(map.shape(), visible % size));
    }

    private long within(Shape shape, long visible) {
        if (shape instanceof Shape.Repeat repeat) {
            long size = run(repeat.body()).bytes;
            return repeat.offset() + visible / size * repeat.stride() + within(repeat.body(), visible % size);
        }
        if (shape instanceof Shape.Sequence sequence) {
            long[] before = Objects.requireNonNull(starts.get(shape));
            int found = Arrays.binarySearch(before, visible);
            int member = found >= 0 ? found : -found - 2;
            return within(sequence.members().get(member), visible - before[member]);
        }
        return visible;
    }
}
