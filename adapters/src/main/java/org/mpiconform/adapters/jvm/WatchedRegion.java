package org.mpiconform.adapters.jvm;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.digest.Digests;
import org.mpiconform.model.digest.Spans;
import org.mpiconform.model.digest.Watch;

/** The destination of a large read, which is reported as digests. Reporting poisons it again. */
final class WatchedRegion {
    private static final int WINDOW = 1 << 12;
    private static final byte[] POISON = new byte[WINDOW];

    static {
        Arrays.fill(POISON, Plan.POISON);
    }

    private final Region region;

    /** A copy of a part of the region, so that short spans do not each cost an access. */
    private Span window = Span.NONE;

    private byte[] bytes = new byte[0];

    WatchedRegion(Region region) {
        this.region = region;
    }

    Value report(Watch watch) {
        Digests fresh = new Digests(watch.fresh().chunk());
        take(watch.fresh(), fresh);
        take(watch.rest(), null);
        putBack();
        return Watch.reply(fresh.finish(), new Digests(1).finish(), firstWritten());
    }

    private void take(Spans spans, @Nullable Digests digests) {
        spans.forEach((at, length) -> {
            for (long low = at, part; low < at + length; low += part) {
                if (low < window.low() || low >= window.high()) {
                    turnTo(low);
                }
                part = Math.min(at + length, window.high()) - low;
                if (digests != null) {
                    digests.add(bytes, (int) (low - window.low()), (int) part);
                }
                System.arraycopy(POISON, 0, bytes, (int) (low - window.low()), (int) part);
            }
            return true;
        });
    }

    /** The window stays within a piece, since the memory between pieces is only reserved. */
    private void turnTo(long offset) {
        putBack();
        List<Span> pieces = region.pieces();
        int found = Collections.binarySearch(pieces, new Span(offset, offset), Comparator.comparingLong(Span::low));
        Span piece = pieces.get(found >= 0 ? found : -found - 2);
        long low = offset - (offset - piece.low()) % WINDOW;
        window = new Span(low, Math.min(piece.high(), low + WINDOW));
        bytes = region.load(window);
    }

    private void putBack() {
        region.store(window.low(), bytes);
    }

    private OptionalLong firstWritten() {
        for (Span piece : region.pieces()) {
            byte[] left = region.load(piece);
            for (int from = 0; from < left.length; from += WINDOW) {
                int length = Math.min(WINDOW, left.length - from);
                int other = Arrays.mismatch(left, from, from + length, POISON, 0, length);
                if (other >= 0) {
                    return OptionalLong.of(piece.low() + from + other);
                }
            }
        }
        return OptionalLong.empty();
    }
}
