package org.mpiconform.model.call;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * What one rank puts into its buffers before a call that computes. The values of a buffer repeat, so the cost of
 * planning and judging does not grow with its length. In round r, element i holds value (i + r * step) mod 11.
 *
 * @param operands present if the operation is the user's
 */
public record Values(int rounds, int step, List<Part> parts, Optional<Operands> operands) {
    /** A prime, so that an element which has moved by a usual distance is seen. */
    public static final int PERIOD = 11;

    public static final Values NONE = new Values(0, 0, List.of(), Optional.empty());

    /**
     * One buffer.
     *
     * @param slot which of a rank's buffers it is
     * @param parameter the one for which it is passed, which is {@code win} for the memory of a window
     * @param cycle the values that go to {@code filled}
     * @param output what reports the elements at {@code collected}, and that nothing else has changed; blank if none does
     * @param truth whether only the truth of these counts
     */
    public record Part(
            int slot,
            String parameter,
            Arena arena,
            Element element,
            Places filled,
            List<List<BigInteger>> cycle,
            String output,
            Places collected,
            boolean truth) {
        /** It is poisoned, and not looked at. */
        public static Part blank(int slot, String parameter, Arena arena, Element element) {
            return new Part(slot, parameter, arena, element, Places.NONE, List.of(), "", Places.NONE, false);
        }

        public Part holding(Places places, List<List<BigInteger>> values) {
            return new Part(slot, parameter, arena, element, places, values, output, collected, truth);
        }

        public Part observedAs(String name, Places places, boolean onlyTruth) {
            return new Part(slot, parameter, arena, element, filled, cycle, name, places, onlyTruth);
        }
    }

    /** The entries of one copy of a type, which a user's function must know. The size of a real is negative. */
    public record Operands(long extent, List<Long> offsets, List<Long> sizes) {}

    /** Enough rounds for the shortest of some buffers to meet every value. */
    public static Values inRounds(LongStream lengths, int least) {
        long shortest =
                Math.min(PERIOD, lengths.filter(length -> length > 0).min().orElse(PERIOD));
        int rounds = (int) Math.max(least, (PERIOD + shortest - 1) / shortest);
        return new Values(
                rounds, rounds == 1 ? 0 : shortest == PERIOD ? 1 : (int) shortest, List.of(), Optional.empty());
    }

    public Values of(List<Part> buffers, Optional<Operands> entries) {
        return new Values(rounds, step, List.copyOf(buffers), entries);
    }
}
