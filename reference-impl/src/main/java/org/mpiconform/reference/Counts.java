package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.Arrays;

/** How counts enter and leave the library, which computes with exact integers inside. */
final class Counts {
    private Counts() {}

    static long checked(long count, String what) {
        if (count < 0) {
            throw new MpiException(ErrorClass.ERR_COUNT, what + " is " + count + "; it must not be negative");
        }
        return count;
    }

    static long longOrUndefined(BigInteger value) {
        return value.bitLength() < Long.SIZE ? value.longValue() : Mpi.UNDEFINED;
    }

    /** A length, or the largest {@code long} in place of a larger one. */
    static long saturated(BigInteger length) {
        return length.bitLength() < Long.SIZE ? length.longValue() : Long.MAX_VALUE;
    }

    static int intOrUndefined(long value) {
        return value == (int) value ? (int) value : Mpi.UNDEFINED;
    }

    static BigInteger times(BigInteger value, long factor) {
        return value.multiply(BigInteger.valueOf(factor));
    }

    static long[] widened(int[] values) {
        return Arrays.stream(values).asLongStream().toArray();
    }
}
