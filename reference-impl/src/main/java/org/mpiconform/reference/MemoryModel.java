package org.mpiconform.reference;

/** The memory model of a window (MPI-5.0 §12.2.6); each constant is {@code MPI_WIN_} plus its name. */
public enum MemoryModel {
    SEPARATE,
    UNIFIED
}
