package org.mpiconform.reference;

/** The call that made a window (MPI-5.0 §12.2.6); each constant is {@code MPI_WIN_FLAVOR_} plus its name. */
public enum Flavor {
    CREATE,
    ALLOCATE,
    DYNAMIC,
    SHARED
}
