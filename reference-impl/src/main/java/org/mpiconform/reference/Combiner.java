package org.mpiconform.reference;

/** The call that made a datatype (MPI-5.0 §5.1.13); each constant is {@code MPI_COMBINER_} plus its name. */
public enum Combiner {
    NAMED,
    DUP,
    CONTIGUOUS,
    VECTOR,
    HVECTOR,
    INDEXED,
    HINDEXED,
    INDEXED_BLOCK,
    HINDEXED_BLOCK,
    STRUCT,
    SUBARRAY,
    DARRAY,
    F90_REAL,
    F90_COMPLEX,
    F90_INTEGER,
    RESIZED,
    VALUE_INDEX
}
