package org.mpiconform.reference;

/**
 * The datatype constructors of MPI-5.0 §5.1, apart from {@link Datatype#dup}. Each returns a new uncommitted type. The
 * number of blocks or dimensions is the length of the arrays, which must agree.
 */
public final class Types {
    private Types() {}

    /** Returns {@code count} copies of the old type, one extent apart (§5.1.2). */
    public static Datatype contiguous(int count, Datatype old) {
        return Constructors.SMALL.contiguous(count, old);
    }

    /** Returns equal blocks whose starts are {@code stride} extents apart (§5.1.2). */
    public static Datatype vector(int count, int blockLength, int stride, Datatype old) {
        return Constructors.SMALL.vector(count, blockLength, stride, old);
    }

    /** Returns equal blocks whose starts are {@code stride} bytes apart (§5.1.2). */
    public static Datatype hvector(int count, int blockLength, long stride, Datatype old) {
        return Constructors.SMALL.hvector(count, blockLength, stride, old);
    }

    /** Returns blocks at displacements counted in extents (§5.1.2). */
    public static Datatype indexed(int[] blockLengths, int[] displacements, Datatype old) {
        return Constructors.SMALL.indexed(Counts.widened(blockLengths), Counts.widened(displacements), old);
    }

    /** Returns blocks at displacements counted in bytes (§5.1.2). */
    public static Datatype hindexed(int[] blockLengths, long[] displacements, Datatype old) {
        return Constructors.SMALL.hindexed(Counts.widened(blockLengths), displacements, old);
    }

    /** Returns equal blocks at displacements counted in extents (§5.1.2). */
    public static Datatype indexedBlock(int blockLength, int[] displacements, Datatype old) {
        return Constructors.SMALL.indexedBlock(blockLength, Counts.widened(displacements), old);
    }

    /** Returns equal blocks at displacements counted in bytes (§5.1.2). */
    public static Datatype hindexedBlock(int blockLength, long[] displacements, Datatype old) {
        return Constructors.SMALL.hindexedBlock(blockLength, displacements, old);
    }

    /** Returns blocks that each have their own type, at displacements counted in bytes (§5.1.2). */
    public static Datatype struct(int[] blockLengths, long[] displacements, Datatype... types) {
        return Constructors.SMALL.struct(Counts.widened(blockLengths), displacements, types);
    }

    /** Returns a box inside an array, with the bounds of the whole array (§5.1.3). */
    public static Datatype subarray(int[] sizes, int[] subsizes, int[] starts, Order order, Datatype old) {
        return Constructors.SMALL.subarray(
                Counts.widened(sizes), Counts.widened(subsizes), Counts.widened(starts), order, old);
    }

    /** Returns one rank's share of a distributed array, with the bounds of the whole array (§5.1.4). */
    public static Datatype darray(
            int size,
            int rank,
            int[] gsizes,
            Distribution[] distribs,
            int[] dargs,
            int[] psizes,
            Order order,
            Datatype old) {
        return Constructors.SMALL.darray(size, rank, Counts.widened(gsizes), distribs, dargs, psizes, order, old);
    }

    /** Returns the old type's entries with new bounds (§5.1.7). */
    public static Datatype resized(Datatype old, long lowerBound, long extent) {
        return Constructors.SMALL.resized(old, lowerBound, extent);
    }
}
