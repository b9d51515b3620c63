package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.Arrays;

/** The type maps of a subarray (§5.1.3) and of one process's share of a distributed array (§5.1.4). */
final class ArraySections {
    private ArraySections() {}

    static TypeMap subarray(long[] sizes, long[] subsizes, long[] starts, Order order, TypeMap old) {
        requireDimensions(sizes.length, subsizes.length, starts.length);
        TypeMap section = old;
        for (int i : order.fastestFirst(sizes.length)) {
            if (subsizes[i] < 1 || subsizes[i] > sizes[i] || starts[i] < 0 || starts[i] > sizes[i] - subsizes[i]) {
                throw invalid(i, subsizes[i] + " elements from " + starts[i] + " are not a part of " + sizes[i]);
            }
            BigInteger extent = section.extent();
            section = new TypeMap.Builder()
                    .block(section, Counts.times(extent, starts[i]), subsizes[i])
                    .build()
                    .resized(BigInteger.ZERO, Counts.times(extent, sizes[i]));
        }
        return section;
    }

    static TypeMap darray(
            int size,
            int rank,
            long[] gsizes,
            Distribution[] distribs,
            int[] dargs,
            int[] psizes,
            Order order,
            TypeMap old) {
        requireDimensions(gsizes.length, distribs.length, dargs.length, psizes.length);
        int[] coordinates = coordinates(size, rank, psizes);
        TypeMap share = old;
        BigInteger pitch = old.extent();
        for (int i : order.fastestFirst(gsizes.length)) {
            long blockLength = blockLength(i, gsizes[i], distribs[i], dargs[i], psizes[i]);
            share = new Ownership(gsizes[i], blockLength, psizes[i]).place(share, pitch, coordinates[i]);
            pitch = Counts.times(pitch, gsizes[i]);
        }
        return share.resized(BigInteger.ZERO, pitch);
    }

    /** The process grid is row-major whatever the order of the array. */
    private static int[] coordinates(int size, int rank, int[] psizes) {
        int[] coordinates = new int[psizes.length];
        long processes = 1;
        for (int i = psizes.length - 1; i >= 0 && processes <= size; i--) {
            if (psizes[i] < 1) {
                throw invalid(i, "the grid has " + psizes[i] + " processes");
            }
            coordinates[i] = (int) (rank / processes % psizes[i]);
            processes *= psizes[i];
        }
        if (size < 1 || processes != size) {
            throw new MpiException(
                    ErrorClass.ERR_ARG,
                    "the grid " + Arrays.toString(psizes) + " does not have " + size + " processes");
        }
        if (rank < 0 || rank >= size) {
            throw new MpiException(ErrorClass.ERR_RANK, "rank " + rank + " is not in a grid of " + size);
        }
        return coordinates;
    }

    /** How many neighbouring indices go to one process before it is the turn of the next. */
    private static long blockLength(int dimension, long gsize, Distribution distrib, int darg, int psize) {
        if (gsize < 1) {
            throw invalid(dimension, "the array has " + gsize + " elements");
        }
        if (distrib == Distribution.NONE) {
            return gsize;
        }
        if (darg == Mpi.DISTRIBUTE_DFLT_DARG) {
            return distrib == Distribution.BLOCK ? (gsize - 1) / psize + 1 : 1;
        }
        if (darg < 1 || (distrib == Distribution.BLOCK && (long) darg * psize < gsize)) {
            throw invalid(dimension, "blocks of " + darg + " on " + psize + " processes do not cover " + gsize);
        }
        return darg;
    }

    private static void requireDimensions(int... lengths) {
        if (lengths[0] == 0 || Arrays.stream(lengths).anyMatch(length -> length != lengths[0])) {
            throw new MpiException(
                    ErrorClass.ERR_ARG,
                    "the arrays have lengths " + Arrays.toString(lengths) + "; they must be equal and positive");
        }
    }

    private static MpiException invalid(int dimension, String problem) {
        return new MpiException(ErrorClass.ERR_ARG, "in dimension " + dimension + ", " + problem);
    }
}
