package org.mpiconform.reference;

/**
 * Where a datatype starts and how far it reaches. A value that does not fit is {@link Mpi#UNDEFINED}.
 *
 * @param lowerBound the lower bound in bytes
 * @param extent the upper bound minus the lower bound, which can be negative
 */
public record Extent(long lowerBound, long extent) {}
