package org.mpiconform.reference;

/**
 * The large-count ({@code _c}) forms of {@link Types}. They give the same type maps, but every {@code long} argument is
 * decoded as a large count, so only {@link Datatype#envelopeLarge} and {@link Datatype#contentsLarge} accept the result.
 */
public final class LargeTypes {
    private LargeTypes() {}

    /** Returns {@code count} copies of the old type, one extent apart (§5.1.2). */
    public static Datatype contiguous(long count, Datatype old) {
        return Constructors.LARGE.contiguous(count, old);
    }

    /** Returns equal blocks whose starts are {@code stride} extents apart (§5.1.2). */
    public static Datatype vector(long count, long blockLength, long stride, Datatype old) {
        return Constructors.LARGE.vector(count, blockLength, stride, old);
    }

    /** Returns equal blocks whose starts are {@code stride} bytes apart (§5.1.2). */
    public static Datatype hvector(long count, long blockLength, long stride, Datatype old) {
        return Constructors.LARGE.hvector(count, blockLength, stride, old);
    }

    /** Returns blocks at displacements counted in extents (§5.1.2). */
    public static Datatype indexed(long[] blockLengths, long[] displacements, Datatype old) {
        return Constructors.LARGE.indexed(blockLengths, displacements, old);
    }

    /** Returns blocks at displacements counted in bytes (§5.1.2). */
    public static Datatype hindexed(long[] blockLengths, long[] displacements, Datatype old) {
        return Constructors.LARGE.hindexed(blockLengths, displacements, old);
    }

    /** Returns equal blocks at displacements counted in extents (§5.1.2). */
    public static Datatype indexedBlock(long blockLength, long[] displacements, Datatype old) {
        return Constructors.LARGE.indexedBlock(blockLength, displacements, old);
    }

    /** Returns equal blocks at displacements counted in bytes (§5.1.2). */
    public static Datatype hindexedBlock(long blockLength, long[] displacements, Datatype old) {
        return Constructors.LARGE.hindexedBlock(blockLength, displacements, old);
    }

    /** Returns blocks that each have their own type, at displacements counted in bytes (§5.1.2). */
    public static Datatype struct(long[] blockLengths, long[] displacements, Datatype... types) {
        return Constructors.LARGE.struct(blockLengths, displacements, types);
    }

    /** Returns a box inside an array, with the bounds of the whole array (§5.1.3). */
    public static Datatype subarray(long[] sizes, long[] subsizes, long[] starts, Order order, Datatype old) {
        return Constructors.LARGE.subarray(sizes, subsizes, starts, order, old);
    }

    /** Returns one rank's share of a distributed array, with the bounds of the whole array (§5.1.4). */
    public static Datatype darray(
            int size,
            int rank,
            long[] gsizes,
            Distribution[] distribs,
            int[] dargs,
            int[] psizes,
            Order order,
            Datatype old) {
        return Constructors.LARGE.darray(size, rank, gsizes, distribs, dargs, psizes, order, old);
    }

    /** Returns the old type's entries with new bounds (§5.1.7). */
    public static Datatype resized(Datatype old, long lowerBound, long extent) {
        return Constructors.LARGE.resized(old, lowerBound, extent);
    }
}
