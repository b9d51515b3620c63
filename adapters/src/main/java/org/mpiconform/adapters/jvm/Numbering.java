package org.mpiconform.adapters.jvm;

import java.util.List;
import org.mpiconform.model.call.Span;

/** The digits that source bytes hold from pass to pass, as origins.c describes. */
final class Numbering {
    private static final int FIRST_DIGIT = 0x80;
    private static final int DIGITS = 124;

    /** The sources are {@code senders} such spans in a row. */
    final Span sources;

    final int senders;
    final int first;
    final int base;
    private final long widest;
    private final int least;
    long weight;
    int passes;
    private int read;

    Numbering(Span sources, int senders, long widest, boolean bits, int least) {
        this.sources = sources;
        this.senders = senders;
        this.widest = widest;
        this.first = bits ? 0 : FIRST_DIGIT;
        this.base = bits ? 2 : DIGITS;
        this.least = least;
    }

    /** Reads what this pass has left in the observed buffers, unless that has been done. */
    void readPass(List<Region> all) {
        if (read < passes) {
            all.stream().filter(Region::isObserved).forEach(region -> region.readDigits(this));
        }
        read = passes;
    }

    /** Ends the last pass, and fills the buffers for the next if there is one. */
    boolean beginPass(List<Region> all) {
        readPass(all);
        weight = passes == 0 ? 1 : weight * base;
        if (passes >= least && weight >= widest) {
            return false;
        }
        passes++;
        all.forEach(region -> region.fill(this));
        return true;
    }

    /** Gives bytes the digits of that index and of those after it. */
    void write(byte[] bytes, int from, int to, long index) {
        long left = weight - index % weight;
        int digit = (int) (index / weight % base);
        for (int at = from; at < to; at++) {
            bytes[at] = (byte) (first + digit);
            if (--left == 0) {
                left = weight;
                digit = digit + 1 == base ? 0 : digit + 1;
            }
        }
    }

    /** Where bytes end that have those digits. */
    int endOfMatch(byte[] bytes, int from, int to, long index) {
        long left = weight - index % weight;
        int digit = (int) (index / weight % base);
        int at = from;
        for (; at < to && bytes[at] == (byte) (first + digit); at++) {
            if (--left == 0) {
                left = weight;
                digit = digit + 1 == base ? 0 : digit + 1;
            }
        }
        return at;
    }
}
