package org.mpiconform.reference;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The start of a buffer: a position relative to a {@link Block}, or an absolute address. Arithmetic wraps at 64 bits. */
public final class Pointer {
    /** Address zero. Entries relative to it can lie in any of the calling rank's blocks (MPI-5.0 §5.1.12). */
    public static final Pointer BOTTOM = new Pointer(null, 0);

    /** Tells a collective that the caller's data is in its other buffer (§6.2.1). Anywhere else, {@code ERR_BUFFER}. */
    public static final Pointer IN_PLACE = new Pointer(null, 0);

    private final @Nullable Block block;
    private final long address;

    Pointer(@Nullable Block block, long address) {
        this.block = block;
        this.address = address;
    }

    /** Returns the pointer that many bytes further on, relative to the same block. */
    public Pointer plus(long bytes) {
        return new Pointer(block, address() + bytes);
    }

    /** Returns a copy of the bytes from here on, as a buffer in the platform's byte order. */
    public ByteBuffer load(int length) {
        requireLocation();
        byte[] copy = new byte[(int) Counts.checked(length, "the length")];
        if (length > 0) {
            blockFor(address).read(address, copy, 0, length);
        }
        return ByteBuffer.wrap(copy).order(Platform.BYTE_ORDER);
    }

    /** Copies the bytes into memory from here on. */
    public void store(byte[] values) {
        requireLocation();
        int length = values.length;
        if (length > 0) {
            blockFor(address).write(address, values, 0, length);
        }
    }

    /** The same address tied to its block, which it keeps alive and which has to hold {@code length} bytes from it. */
    Pointer pinned(long length) {
        requireLocation();
        if (length == 0) {
            return this;
        }
        Block holder = blockFor(address);
        holder.requireInside(address, length);
        return new Pointer(holder, address);
    }

    void requireLocation() {
        if (equals(IN_PLACE)) {
            throw new MpiException(ErrorClass.ERR_BUFFER, "IN_PLACE is not allowed for this buffer on this rank");
        }
    }

    long address() {
        requireLocation();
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
