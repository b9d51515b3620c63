package org.mpiconform.reference;

import org.jspecify.annotations.Nullable;

/** The start of a buffer: a position relative to a {@link Block}, or an absolute address. Arithmetic wraps at 64 bits. */
public final class Pointer {
    /** Address zero. Entries relative to it can lie in any of the calling rank's blocks (MPI-5.0 §5.1.12). */
    public static final Pointer BOTTOM = new Pointer(null, 0);

    private final @Nullable Block block;
    private final long address;

    Pointer(@Nullable Block block, long address) {
        this.block = block;
        this.address = address;
    }

    /** Returns the pointer that many bytes further on, relative to the same block. */
    public Pointer plus(long bytes) {
        return new Pointer(block, address + bytes);
    }

    long address() {
        return address;
    }

    boolean isAbsolute() {
        return block == null;
    }

    /** The block in which an access through this pointer to the given address has to lie. */
    Block blockFor(long target) {
        return block != null ? block : RankState.current().addressSpace().blockAt(target);
    }
}
