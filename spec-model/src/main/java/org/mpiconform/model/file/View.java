package org.mpiconform.model.file;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.mpiconform.model.datatype.Shape;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** What one rank sees of a file: a filetype tiled from a displacement on, counted in etypes (14.1.1). */
public final class View {
    private static final int MOST_COMPARED = 1 << 12;

    final long displacement;
    final Representation representation;
    final Tiling etype;
    final Tiling filetype;

    View(long displacement, Representation representation, Tiling etype, Tiling filetype) {
        this.displacement = displacement;
        this.representation = representation;
        this.etype = etype;
        this.filetype = filetype;
    }

    public long displacement() {
        return displacement;
    }

    /** The number of bytes that one etype has in the file. */
    public long etypeSize() {
        return etype.tile().bytes();
    }

    public long etypeExtent() {
        return etype.extent();
    }

    /** Where the extent of the etype at an offset starts. */
    public long lowerBoundOf(long offset) {
        return positionOf(offset, 0) - etype.tile().first() + etype.lowerBound();
    }

    /** The filetype as it is laid out in the file. */
    public TypeMap filetype() {
        return filetype.map();
    }

    public boolean hasHoles() {
        return filetype.hasHoles();
    }

    public boolean overlaps() {
        return !isEmpty() && filetype.twoTiles().leastGap() < 0;
    }

    /** Whether the filetype has no entries, so that no offset stands for an etype. */
    public boolean isEmpty() {
        return filetype.isEmpty();
    }

    /** Whether the etype or the filetype has an entry below its lower bound or above its upper one. */
    public boolean hasEntriesOutsideBounds() {
        return etype.hasEntriesOutsideBounds() || filetype.hasEntriesOutsideBounds();
    }

    /** The clauses that some views need and others do not, beside those of the representation and of holes. */
    static List<Clause> specialClauses(List<View> views) {
        List<Clause> clauses = new ArrayList<>();
        if (views.stream().anyMatch(View::isEmpty)) {
            clauses.add(Clause.FILE_EMPTY);
        }
        if (views.stream().anyMatch(View::hasEntriesOutsideBounds)) {
            clauses.add(Clause.FILE_OUTSIDE_BOUNDS);
        }
        return clauses;
    }

    /** False for "internal", where the library chooses the sizes. */
    public boolean hasKnownLayout() {
        return representation != Representation.INTERNAL;
    }

    /** Where in the file byte {@code index} of the data lies, counted from the etype at {@code offset}. */
    public long positionOf(long offset, long index) {
        if (isEmpty()) {
            throw Stop.unspecified(Clause.FILE_EMPTY, "the filetype is empty, so the view has no place for data");
        }
        try {
            return Math.addExact(
                    displacement,
                    filetype.displacementOf(Math.addExact(Math.multiplyExact(offset, etypeSize()), index)));
        } catch (ArithmeticException beyond) {
            throw beyondOffsets();
        }
    }

    static Stop.Signal beyondOffsets() {
        return Stop.unspecified(Clause.FILE_OFFSET, "the position is beyond every MPI_Offset");
    }

    /** The text does not say whether an etype begins at its first entry, at its lower bound or at its origin. */
    public List<Long> beginningsOf(long offset) {
        long origin = positionOf(offset, 0) - etype.tile().first();
        return LongStream.of(etype.tile().first(), etype.lowerBound(), 0)
                .distinct()
                .mapToObj(by -> origin + by)
                .toList();
    }

    /** The offset of the first etype that starts after the last byte of the file. */
    public Pointer endOfFile(long size) {
        long first = etype.tile().first();
        return new Pointer(
                firstFrom(size - Math.max(0, etype.lowerBound() - first)), firstFrom(size + first), Clause.FILE_END);
    }

    private long firstFrom(long position) {
        long high = 1;
        while (positionOf(high, 0) < position) {
            high *= 2;
        }
        long low = 0;
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (positionOf(middle, 0) < position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Whether the etype is {@code MPI_BYTE}, which matches any datatype (14.6.6). */
    boolean isWildcard() {
        return isByte(etype.map());
    }

    static boolean isByte(TypeMap map) {
        return map.shape() instanceof Shape.Entry entry
                && entry.type().id().equals(Named.BYTE.name())
                && !map.bounds().marked();
    }

    boolean sameAs(View other) {
        return displacement == other.displacement && same(etype, other.etype) && same(filetype, other.filetype);
    }

    private static boolean same(Tiling one, Tiling other) {
        if (one.isEmpty() || other.isEmpty()) {
            return one.isEmpty() && other.isEmpty();
        }
        return one.extent() == other.extent()
                && one.map().census().equals(other.map().census())
                && one.tile().equals(other.tile())
                && LongStream.range(0, Math.min(one.tile().bytes(), MOST_COMPARED))
                        .allMatch(i -> one.displacementOf(i) == other.displacementOf(i));
    }
}
