package org.mpiconform.model.reduction;

import java.math.BigInteger;

/** Numbers without a pattern that a seed fixes for good, so that the values of a case never change. */
final class Draws {
    private static final long STEP = 0x9e3779b97f4a7c15L;

    private long state;

    Draws(long seed) {
        this.state = seed * STEP;
    }

    /** Thirty-two bits, from a counter that is multiplied and folded. */
    private long next() {
        long mixed = state += STEP + 2;
        for (int round = 0; round < 3; round++) {
            mixed = (mixed ^ (mixed >>> 29)) * STEP;
        }
        return mixed >>> Integer.SIZE;
    }

    int below(int bound) {
        return (int) (next() % bound);
    }

    /** From zero up to, but without, two to that power. */
    BigInteger bits(int count) {
        BigInteger number = BigInteger.ZERO;
        for (int have = 0; have < count; have += Integer.SIZE) {
            number = number.shiftLeft(Integer.SIZE).or(BigInteger.valueOf(next()));
        }
        return number.mod(BigInteger.ONE.shiftLeft(count));
    }
}
