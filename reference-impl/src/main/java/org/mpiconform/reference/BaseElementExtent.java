package org.mpiconform.reference;

/**
 * An {@link Extent} counted in elements of a datatype's base type. A value that does not fit is {@link Mpi#UNDEFINED}.
 *
 * @param lowerBoundInElements the lower bound
 * @param extentInElements the upper bound minus the lower bound, which can be negative
 */
public record BaseElementExtent(long lowerBoundInElements, long extentInElements) {}
