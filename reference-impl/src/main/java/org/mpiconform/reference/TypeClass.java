package org.mpiconform.reference;

/** The Fortran type classes that {@link FortranTypes#matchSize} accepts (MPI-5.0 §19.1.9.2). */
public enum TypeClass {
    INTEGER,
    REAL,
    COMPLEX
}
