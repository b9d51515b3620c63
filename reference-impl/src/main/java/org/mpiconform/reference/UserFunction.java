package org.mpiconform.reference;

/** The code of a user-defined reduction (MPI-5.0 §6.9.5). It runs on the thread of the rank that needs the result. */
@FunctionalInterface
public interface UserFunction {
    /** Replaces each of {@code count} copies of the datatype in {@code inout} by {@code in ∘ inout}. */
    void apply(Pointer in, Pointer inout, long count, Datatype datatype);
}
