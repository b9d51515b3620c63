package org.mpiconform.cases.random;

import java.util.List;
import java.util.Random;

/** Choices that a seed fixes on every machine, since the algorithm of {@link Random} is specified. */
final class Dice {
    private static final int SLOTS = 1 << 16;

    private final Random random;
    /** How often each combination has come up, by its hash. */
    private final int[] tried = new int[SLOTS];

    Dice(long seed) {
        // Neighbouring seeds would otherwise start alike.
        this.random = new Random((seed * 0x9E3779B97F4A7C15L) >>> 16);
    }

    /** Both ends are included. */
    int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    <T> T of(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Of two draws, the one that has come up less often in this context. Choices must print the same in every run. */
    <T> T novel(String context, List<T> choices) {
        T one = of(choices);
        T other = of(choices);
        T chosen = tried[slot(context, other)] < tried[slot(context, one)] ? other : one;
        tried[slot(context, chosen)]++;
        return chosen;
    }

    private static int slot(String context, Object choice) {
        return (context.hashCode() * 31 + choice.toString().hashCode()) & (SLOTS - 1);
    }
}
