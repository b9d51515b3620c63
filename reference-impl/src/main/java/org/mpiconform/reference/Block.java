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
    private final long size;
    private @Nullable Storage storage;

    Block(Storage storage, long address) {
        this.storage = storage;
        this.address = address;
        this.size = storage.size();
    }

    /** Returns a new block of zeros. */
    public static Block allocate(int size) {
        requireSize(size);
        return wrap(new byte[size]);
    }

    /**
     * Returns a new block of zeros that takes memory only where it is written. It has no {@link #bytes} or
     * {@link #view}; use {@link Pointer#load} and {@link Pointer#store}.
     */
    public static Block allocateSparse(long size) {
        requireSize(size);
        return map(new Storage.Sparse(size));
    }

    /** Returns a block whose storage is the given array, not a copy. */
    public static Block wrap(byte[] bytes) {
        return map(new Storage.Dense(bytes));
    }

    /** Gives storage an address on the calling rank. */
    static Block map(Storage storage) {
        return RankState.current().addressSpace().map(storage);
    }

    /** Returns the storage itself, not a copy. */
    public byte[] bytes() {
        if (storage() instanceof Storage.Dense dense) {
            return dense.bytes();
        }
        throw new MpiException(
                ErrorClass.ERR_BUFFER, "a sparse block is not one array; load and store through a pointer");
    }

    /** Returns a new view of the storage in the platform's byte order. */
    public ByteBuffer view() {
        return ByteBuffer.wrap(bytes()).order(Platform.BYTE_ORDER);
    }

    /** Returns the number of bytes, or {@link Mpi#UNDEFINED} beyond an {@code int}. */
    public int size() {
        return Counts.intOrUndefined(size);
    }

    /** Returns the number of bytes. */
    public long sizeLarge() {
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
            storage = null;
        } finally {
            // Makes a block that will be closed count as reachable until then.
            Reference.reachabilityFence(this);
        }
    }

    boolean contains(long from, long length) {
        long offset = from - address;
        return offset >= 0 && length <= size - offset;
    }

    void read(long from, byte[] target, int index, int length) {
        requireInside(from, length);
        storage().read(from - address, target, index, length);
    }

    void write(long from, byte[] source, int index, int length) {
        requireInside(from, length);
        storage().write(from - address, source, index, length);
    }

    void load(long from, long length, Storage.Access reader) {
        requireInside(from, length);
        storage().load(from - address, Streams.checkedSize(length), reader);
    }

    void store(long from, long length, Storage.Access writer) {
        requireInside(from, length);
        storage().store(from - address, Streams.checkedSize(length), writer);
    }

    void requireInside(long from, long length) {
        if (!contains(from, length)) {
            throw new MpiException(
                    ErrorClass.ERR_BUFFER,
                    length + " bytes at offset " + (from - address) + " are not inside a block of " + size);
        }
    }

    private Storage storage() {
        if (storage == null) {
            throw new MpiException(ErrorClass.ERR_BUFFER, "the block is used after it was closed");
        }
        return storage;
    }

    private static void requireSize(long size) {
        if (size < 0) {
            throw new MpiException(ErrorClass.ERR_ARG, "a block cannot have " + size + " bytes");
        }
    }
}
