package org.mpiconform.reference;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The data that one rank sends to several in a collective. They share this object, because they share a heap. */
final class Contribution {
    private final byte[] data;
    private byte @Nullable [] result;

    Contribution(byte[] data) {
        this.data = data;
    }

    /** The bytes themselves, which no receiver may change. */
    byte[] data() {
        return data;
    }

    /** The result of a reduction that starts with this data and is the same for all receivers. One computes it. */
    synchronized byte[] commonResult(Supplier<byte[]> computation) {
        if (result == null) {
            result = computation.get();
        }
        return result;
    }
}
