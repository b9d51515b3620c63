package org.mpiconform.adapters.jvm;

/** A place in memory that a library can be given. */
public interface Address {
    Address plus(long bytes);

    void store(byte[] bytes);

    byte[] load(int length);

    /** As {@code MPI_Get_address} would give it. */
    long number();

    /** What the library's methods take for it. */
    Object argument();
}
