package org.mpiconform.reference;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A type map (§5.1): its entries, and the exact extremes that its bounds depend on.
 *
 * @param data the bytes that the entries reach, or null without entries
 * @param markers the lowest lb_marker and the highest ub_marker, or null without markers; constructors only ever add
 *     them in pairs
 * @param alignment the strictest alignment of any entry
 */
record TypeMap(
        Program program, @Nullable Span data, @Nullable Span markers, int alignment) {
    static TypeMap of(Element element, int alignment) {
        Span data = new Span(BigInteger.ZERO, BigInteger.valueOf(element.size()));
        return new TypeMap(Program.of(element), data, null, alignment);
    }

    /** §5.1.6: markers decide if there are any; otherwise the entries do, padded to their alignment. */
    Span bounds() {
        if (markers != null) {
            return markers;
        }
        Span entries = trueBounds();
        BigInteger epsilon = entries.length().negate().mod(BigInteger.valueOf(alignment));
        return new Span(entries.low(), entries.high().add(epsilon));
    }

    /** §5.1.8. */
    Span trueBounds() {
        return data == null ? Span.ZERO : data;
    }

    BigInteger extent() {
        return bounds().length();
    }

    Tally tally() {
        return program.tally();
    }

    /** §5.1.7: the same entries between a new pair of markers. */
    TypeMap resized(BigInteger lowerBound, BigInteger extent) {
        return new TypeMap(program, data, new Span(lowerBound, lowerBound.add(extent)), alignment);
    }

    TypeMap contiguous(long count) {
        return count == 1
                ? this
                : new Builder().block(this, BigInteger.ZERO, count).build();
    }

    /** Concatenates displaced copies of type maps. */
    static final class Builder {
        private final Program.Builder program = new Program.Builder();
        private @Nullable Span data;
        private @Nullable Span markers;
        private int alignment = 1;

        /** Adds copies that lie one extent apart. */
        Builder block(TypeMap part, BigInteger offset, long count) {
            return repeat(part, offset, count, part.extent());
        }

        Builder repeat(TypeMap part, BigInteger offset, long count, BigInteger stride) {
            if (count > 0) {
                BigInteger last = offset.add(Counts.times(stride, count - 1));
                Span origins = new Span(offset.min(last), offset.max(last));
                data = Span.covering(data, part.data, origins);
                markers = Span.covering(markers, part.markers, origins);
                alignment = Math.max(alignment, part.alignment);
                program.repeat(part.program, offset.longValue(), count, stride.longValue());
            }
            return this;
        }

        TypeMap build() {
            return new TypeMap(program.build(), data, markers, alignment);
        }
    }
}
