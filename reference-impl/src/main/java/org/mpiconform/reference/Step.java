package org.mpiconform.reference;

import java.math.BigInteger;

/** One instruction of a {@link Program}. Offsets and strides wrap at 64 bits, as addresses do. */
sealed interface Step {
    Step shifted(long distance);

    /** The displacement of the first entry. */
    long first();

    Tally tally();

    Spacing spacing();

    /** Adjacent elements of one kind, whose total size fits a {@code long}. */
    record Run(long offset, Element element, long count) implements Step {
        long bytes() {
            return count * element.size();
        }

        @Override
        public long first() {
            return offset;
        }

        @Override
        public Run shifted(long distance) {
            return new Run(offset + distance, element, count);
        }

        @Override
        public Tally tally() {
            return Tally.of(element).times(BigInteger.valueOf(count));
        }

        @Override
        public Spacing spacing() {
            return Spacing.of(element).repeated(offset, count, element.size());
        }
    }

    /** Calls a program that is not empty at least once, moving its base by the stride each time. */
    record Loop(long offset, long count, long stride, Program body) implements Step {
        @Override
        public long first() {
            return offset + body.spacing().first();
        }

        @Override
        public Loop shifted(long distance) {
            return new Loop(offset + distance, count, stride, body);
        }

        @Override
        public Tally tally() {
            return body.tally().times(BigInteger.valueOf(count));
        }

        @Override
        public Spacing spacing() {
            return body.spacing().repeated(offset, count, stride);
        }
    }
}
