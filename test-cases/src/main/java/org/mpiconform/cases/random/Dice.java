package org.mpiconform.cases.random;

import java.util.List;

/** Choices that a seed fixes on every machine, from a linear congruential generator of 48 bits. */
final class Dice {
    private static final int SLOTS = 1 << 16;

    private static final long MULTIPLIER = 0x5DEECE66DL;

    private long state;
    /** How often each combination has come up, by its hash. */
    private final int[] tried = new int[SLOTS];

    Dice(long seed) {
        // Neighbouring seeds would otherwise start alike.
        this.state = ((seed * 0x9E3779B97F4A7C15L) >>> 16) ^ MULTIPLIER;
    }

    /** The library's generators either lock and divide, or do not promise to keep their streams. */
    private int below(int bound) {
        state = state * MULTIPLIER + 11;
        return (int) ((((state >>> 16) & 0xFFFFFFFFL) * bound) >>> Integer.SIZE);
    }

    /** Both ends are included. */
    int between(int least, int most) {
        return least + below(most - least + 1);
    }

    boolean oneIn(int times) {
        return below(times) == 0;
    }

    <T> T of(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** Of two draws, the one that has come up less often in this context. Choices must print the same in every run. */
    <T> T novel(String context, List<T> choices) {
        T one = of(choices);
        T other = of(choices);
        int first = slot(context, one);
        int second = slot(context, other);
        boolean rarer = tried[second] < tried[first];
        tried[rarer ? second : first]++;
        return rarer ? other : one;
    }

    private static int slot(String context, Object choice) {
        return (context.hashCode() * 31 + choice.toString().hashCode()) & (SLOTS - 1);
    }
}
