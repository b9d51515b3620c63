package org.mpiconform.reference;

/**
 * The memory that a rank has lent to buffered sends (MPI-5.0 §3.6).
 *
 * @param base where it starts
 * @param size how many bytes it has
 */
public record AttachedBuffer(Pointer base, long size) {}
