package org.mpiconform.reference;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Bytes with an address in the address space of the rank that made them.
 *
 * <p>The garbage collector reclaims a block, and an address alone does not keep it alive. Hold on to a block that is
 * reached only through {@link Pointer#BOTTOM}, for instance with try-with-resources.
 */
public final class Block implements AutoCloseable {
    private final long address;
    private final int size;
    private byte @Nullable [] bytes;

    Block(byte[] bytes, long address) {
        this.bytes = bytes;
        this.address = address;
        this.size = bytes.length;
    }

    /** Returns a new block of zeros. */
    public static Block allocate(int size) {
        if (size < 0) {
            throw new MpiException(ErrorClass.ERR_ARG, "a block cannot have " + size + " bytes");
        }
        return wrap(new byte[size]);
    }

    /** Returns a block whose storage is the given array, not a copy. */
    public static Block wrap(byte[] bytes) {
        return RankState.current().addressSpace().map(bytes);
    }

    /** Returns the storage itself, not a copy. */
    public byte[] bytes() {
        if (bytes == null) {
            throw new MpiException(ErrorClass.ERR_BUFFER, "the block is used after it was closed");
        }
        return bytes;
    }

    /** Returns a new view of the storage in the platform's byte order. */
    public ByteBuffer view() {
        return ByteBuffer.wrap(bytes()).order(Platform.BYTE_ORDER);
    }

    /** Returns the number of bytes. */
    public int size() {
        return size;
    }

    /** Returns the absolute address of the first byte. */
    public long address() {
        return address;
    }

    /** Returns a pointer to the first byte. */
    public Pointer start() {
        return at(0);
    }

    /** Returns a pointer at any offset; only the bytes accessed through it have to lie in the block. */
    public Pointer at(long offset) {
        return new Pointer(this, address + offset);
    }

    /** Releases the storage now; a later access raises {@code ERR_BUFFER}. */
    @Override
    public void close() {
        try {
            bytes = null;
        } finally {
            // Makes a block that will be closed count as reachable until then.
            Reference.reachabilityFence(this);
        }
    }

    boolean contains(long from, long length) {
        long offset = from - address;
        return offset >= 0 && length <= size - offset;
    }

    /** Where the bytes at an absolute address are in the storage. */
    int indexOf(long from, long length) {
        if (!contains(from, length)) {
            throw new MpiException(
                    ErrorClass.ERR_BUFFER,
                    length + " bytes at offset " + (from - address) + " are not inside a block of " + size);
        }
        return (int) (from - address);
    }
}
