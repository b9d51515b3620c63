package org.mpiconform.adapters.jvm;

import java.util.Arrays;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;

/** The data of a call that is made only once, as images.c describes. */
final class Images {
    private Images() {}

    static void load(Region source, Value image, long at) {
        byte[] bytes = ((Value.Bytes) image).toArray();
        if (bytes.length > 0) {
            source.store(at, bytes);
        }
    }

    /** Everything from the first byte that changed to the last. */
    static Value observe(Region destination) {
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
