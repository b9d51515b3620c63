package org.mpiconform.adapters.jvm;

import java.util.Arrays;
import java.util.Optional;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.digest.Pattern;
import org.mpiconform.model.digest.Watch;

/** The data of a call that is made only once, as images.c describes. */
final class Images {
    /** What the plan of this rank's current step says to look at. Each rank has a thread of its own. */
    private static final ThreadLocal<Watch> EXPECTED = new ThreadLocal<>();

    private Images() {}

    /** The watch of the current step, if it has one. It is then forgotten. */
    static Optional<Watch> takeWatch() {
        Optional<Watch> watch = Optional.ofNullable(EXPECTED.get());
        EXPECTED.remove();
        return watch;
    }

    static void load(Region source, Value image, long at) {
        EXPECTED.remove();
        if (image instanceof Value.Items generated) {
            EXPECTED.set(Watch.in(generated));
            Pattern pattern = Watch.sourceIn(generated);
            for (Span piece : source.pieces()) {
                byte[] bytes = new byte[(int) piece.length()];
                pattern.copy(piece.low(), bytes, 0, bytes.length);
                source.store(piece.low(), bytes);
            }
            return;
        }
        byte[] bytes = ((Value.Bytes) image).toArray();
        if (bytes.length > 0) {
            source.store(at, bytes);
        }
    }

    static Value observe(Region destination) {
        return takeWatch()
                .map(watch -> new WatchedRegion(destination).report(watch))
                .orElseGet(() -> changes(destination));
    }

    /** Everything from the first byte that changed to the last. */
    private static Value changes(Region destination) {
        byte[] bytes = destination.load(destination.span());
        int start = 0;
        int end = bytes.length;
        while (start < end && bytes[start] == Plan.POISON) {
            start++;
        }
        while (start < end && bytes[end - 1] == Plan.POISON) {
            end--;
        }
        return Value.list(
                Value.of(start < end ? destination.span().low() + start : 0),
                Value.Bytes.of(Arrays.copyOfRange(bytes, start, end)));
    }
}
