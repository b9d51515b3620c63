package org.mpiconform.reference;

/** How one dimension of an array is dealt out to processes (MPI-5.0 §5.1.4). */
public enum Distribution {
    /** At most one block for each process. */
    BLOCK(Mpi.DISTRIBUTE_BLOCK),
    /** Blocks go to the processes in turn. */
    CYCLIC(Mpi.DISTRIBUTE_CYCLIC),
    /** The whole dimension is one block. */
    NONE(Mpi.DISTRIBUTE_NONE);

    private final int code;

    Distribution(int code) {
        this.code = code;
    }

    /** Returns the integer that stands for this distribution in a datatype's contents. */
    public int code() {
        return code;
    }
}
