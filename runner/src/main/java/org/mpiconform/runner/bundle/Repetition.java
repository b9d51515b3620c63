package org.mpiconform.runner.bundle;

/**
 * Many runs of one case in one process.
 *
 * @param odd the first whose replies differ from those of the case alone, or any if none does
 * @param differing how many differ
 */
public record Repetition(Attempt odd, int differing, int runs) {}
