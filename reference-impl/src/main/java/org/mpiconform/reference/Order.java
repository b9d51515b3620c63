package org.mpiconform.reference;

import java.util.stream.IntStream;

/** The storage order of a multidimensional array (MPI-5.0 §5.1.3). */
public enum Order {
    /** The last index varies fastest. */
    C(Mpi.ORDER_C),
    /** The first index varies fastest. */
    FORTRAN(Mpi.ORDER_FORTRAN);

    private final int code;

    Order(int code) {
        this.code = code;
    }

    /** Returns the integer that stands for this order in a datatype's contents. */
    public int code() {
        return code;
    }

    int[] fastestFirst(int dimensions) {
        return IntStream.range(0, dimensions)
                .map(i -> this == FORTRAN ? i : dimensions - 1 - i)
                .toArray();
    }
}
