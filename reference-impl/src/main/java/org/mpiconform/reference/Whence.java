package org.mpiconform.reference;

/** What the offset of a seek is added to (MPI-5.0 §14.4.3); each constant is {@code MPI_SEEK_} plus its name. */
public enum Whence {
    /** The start of the view. */
    SET,
    /** The pointer's position. */
    CUR,
    /** The end of file. */
    END
}
