package org.mpiconform.adapters.binding;

import java.nio.ByteBuffer;
import org.mpiconform.adapters.jvm.Address;
import org.mpiconform.adapters.jvm.Library;

/** A place in a direct buffer, the only kind whose addresses the bindings pass on as they are; or in an array of packed data. */
record Place(ByteBuffer memory, int offset) implements Address {
    private static final long MAX_BYTES = 1 << 26;

    /** Room for a library that strays, since a JVM has no guard pages to offer. */
    private static final int MARGIN = 1 << 12;

    static Place allocate(long size, boolean packed) {
        if (size > MAX_BYTES) {
            throw inexpressible("so large a buffer on untouched memory");
        }
        return packed
                ? new Place(ByteBuffer.allocate((int) size), 0)
                : new Place(ByteBuffer.allocateDirect((int) size + 2 * MARGIN), MARGIN);
    }

    static Library.Skip inexpressible(String what) {
        return new Library.Skip("the Java bindings cannot express " + what);
    }

    @Override
    public Address plus(long bytes) {
        return new Place(memory, offset + (int) bytes);
    }

    @Override
    public void store(byte[] bytes) {
        memory.put(offset, bytes);
    }

    @Override
    public byte[] load(int length) {
        byte[] bytes = new byte[length];
        memory.get(offset, bytes);
        return bytes;
    }

    @Override
    public long number() {
        throw inexpressible("the address of a buffer");
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray") // Memory that is not direct is a whole array.
    public Object argument() {
        if (offset < 0 || offset > memory.capacity()) {
            throw inexpressible("a buffer that starts outside its memory");
        }
        return memory.isDirect() ? memory.slice(offset, memory.capacity() - offset) : memory.array();
    }
}
