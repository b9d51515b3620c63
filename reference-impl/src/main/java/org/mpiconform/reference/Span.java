package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A lower and an upper bound. Markers of a negative extent put the upper one below the lower. */
record Span(BigInteger low, BigInteger high) {
    static final Span ZERO = new Span(BigInteger.ZERO, BigInteger.ZERO);

    /** The bounds of everything in {@code soFar} and of {@code part} placed at each end of {@code origins}. */
    static @Nullable Span covering(@Nullable Span soFar, @Nullable Span part, Span origins) {
        if (part == null) {
            return soFar;
        }
        BigInteger lowest = part.low.add(origins.low);
        BigInteger highest = part.high.add(origins.high);
        return soFar == null ? new Span(lowest, highest) : new Span(lowest.min(soFar.low), highest.max(soFar.high));
    }

    BigInteger length() {
        return high.subtract(low);
    }

    Optional<BaseElementExtent> inElementsOf(int size) {
        BigInteger unit = BigInteger.valueOf(size);
        if (low.mod(unit).signum() != 0 || high.mod(unit).signum() != 0) {
            return Optional.empty();
        }
        return Optional.of(new BaseElementExtent(
                Counts.longOrUndefined(low.divide(unit)), Counts.longOrUndefined(length().divide(unit))));
    }

    Extent toExtent() {
        return new Extent(Counts.longOrUndefined(low), Counts.longOrUndefined(length()));
    }
}
