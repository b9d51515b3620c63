package org.mpiconform.reference;

/**
 * How a datatype was made, and how long the arrays for its contents must be (MPI-5.0 §5.1.13).
 *
 * @param combiner the constructor
 * @param integers the number of {@code int} arguments
 * @param addresses the number of address arguments
 * @param largeCounts the number of large-count arguments
 * @param datatypes the number of datatype arguments
 */
public record Envelope(Combiner combiner, int integers, int addresses, int largeCounts, int datatypes) {}
