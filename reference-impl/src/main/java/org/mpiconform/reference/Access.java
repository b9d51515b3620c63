package org.mpiconform.reference;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One transfer to or from a window, whose arguments have been checked and whose origin data has been copied (§12.3).
 * Its work on the target can be done by any thread.
 */
final class Access {
    private final TypedBuffer target;
    private final Runnable update;
    private final @Nullable TypedBuffer result;
    private byte[] fetched = {};

    private Access(TypedBuffer target, Runnable update, @Nullable TypedBuffer result) {
        this.target = target;
        this.update = update;
        this.result = result;
    }

    static Access put(TypedBuffer origin, TypedBuffer target) {
        target.requireRoomFor(origin.length());
        byte[] data = origin.read();
        return new Access(target, () -> target.write(data), null);
    }

    static Access get(TypedBuffer result, TypedBuffer target) {
        return new Access(target, () -> {}, null).fetching(result);
    }

    /** The fold gets the target's values as its left operand. */
    static Access accumulate(TypedBuffer origin, TypedBuffer target, Fold fold) {
        target.requireRoomFor(origin.length());
        byte[] data = origin.read();
        return new Access(target, () -> target.write(fold.combine(List.of(target.read(data.length), data))), null);
    }

    static Access swapIfEqual(TypedBuffer origin, TypedBuffer compare, TypedBuffer target) {
        byte[] data = origin.read();
        byte[] expected = compare.read();
        return new Access(
                target,
                () -> {
                    if (Arrays.equals(target.read(), expected)) {
                        target.write(data);
                    }
                },
                null);
    }

    /** This access, which also returns what the target held before it. */
    Access fetching(TypedBuffer into) {
        into.requireWritable();
        into.requireRoomFor(target.length());
        return new Access(target, update, into);
    }

    boolean fetches() {
        return result != null;
    }

    void applyAtTarget() {
        if (fetches()) {
            fetched = target.read();
        }
        update.run();
    }

    /** Runs on the origin's thread, which alone can resolve its addresses. */
    void finishAtOrigin() {
        if (result != null) {
            result.write(fetched);
        }
    }
}
