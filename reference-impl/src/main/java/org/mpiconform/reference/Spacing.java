package org.mpiconform.reference;

/**
 * How the entries of a type map follow each other. It is exact if every entry lies between zero and the largest
 * {@code long}.
 *
 * @param first the displacement of the first entry
 * @param last the displacement of the last entry
 * @param end where the last entry ends
 * @param leastAdvance the least distance from the start of an entry to the start of the next
 * @param leastGap the least distance from the end of an entry to the start of the next
 */
record Spacing(long first, long last, long end, long leastAdvance, long leastGap) {
    static Spacing of(Element element) {
        return new Spacing(0, 0, element.size(), Long.MAX_VALUE, Long.MAX_VALUE);
    }

    Spacing then(Spacing next) {
        return new Spacing(
                first,
                next.last,
                next.end,
                Math.min(next.first - last, Math.min(leastAdvance, next.leastAdvance)),
                Math.min(next.first - end, Math.min(leastGap, next.leastGap)));
    }

    /** Every two neighbouring copies are spaced like the first two. */
    Spacing repeated(long offset, long count, long stride) {
        Spacing start = count == 1 ? this : then(shifted(stride));
        Spacing lastCopy = shifted((count - 1) * stride);
        return new Spacing(first, lastCopy.last, lastCopy.end, start.leastAdvance, start.leastGap).shifted(offset);
    }

    private Spacing shifted(long distance) {
        return new Spacing(first + distance, last + distance, end + distance, leastAdvance, leastGap);
    }
}
