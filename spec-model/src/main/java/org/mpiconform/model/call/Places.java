package org.mpiconform.model.call;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where the elements of a buffer start, in their order: so many copies of some offsets.
 *
 * @param first the start of the first copy, in bytes from the start of the buffer
 */
public record Places(long first, long copies, long stride, List<Long> offsets) {
    public static final Places NONE = new Places(0, 0, 0, List.of(0L));

    /** With a single offset if the elements are evenly spaced. */
    public static Places of(long first, long copies, long stride, List<Long> offsets) {
        int each = offsets.size();
        if (copies == 0 || each == 0) {
            return NONE;
        }
        long gap = each == 1 ? stride : offsets.get(1) - offsets.get(0);
        boolean even = (copies == 1 || stride == gap * each)
                && IntStream.range(0, each).allMatch(i -> offsets.get(i) == offsets.get(0) + i * gap);
        return even
                ? new Places(first + offsets.get(0), copies * each, gap, List.of(0L))
                : new Places(first, copies, stride, List.copyOf(offsets));
    }

    public long count() {
        return copies * offsets.size();
    }

    public long at(long index) {
        return first + index / offsets.size() * stride + offsets.get((int) (index % offsets.size()));
    }

    /** The start of the element that lies highest. */
    public long highest() {
        return first + Math.max(0, (copies - 1) * stride) + Collections.max(offsets);
    }
}
