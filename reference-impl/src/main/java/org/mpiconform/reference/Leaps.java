package org.mpiconform.reference;

import java.util.function.LongPredicate;

/** Finds where a condition stops holding, in strides that double while it holds and halve when it does not. */
final class Leaps {
    private Leaps() {}

    /** The greatest number up to the limit for which the condition holds. It is taken to hold for zero. */
    static long furthest(long limit, LongPredicate holds) {
        long reached = 0;
        long stride = 1;
        while (stride <= limit - reached && holds.test(reached + stride)) {
            reached += stride;
            stride = stride > Long.MAX_VALUE / 2 ? stride : 2 * stride;
        }
        for (stride /= 2; stride > 0; stride /= 2) {
            if (stride <= limit - reached && holds.test(reached + stride)) {
                reached += stride;
            }
        }
        return reached;
    }
}
