package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A communication buffer (§5.1.11): copies of a committed datatype, laid over memory from a pointer. */
final class TypedBuffer {
    private final Pointer start;
    private final TypeMap entries;
    private final LongFunction<Block> blocks;
    private @Nullable Block latestBlock;

    TypedBuffer(Pointer start, long count, Datatype datatype) {
        if (!datatype.isCommitted()) {
            throw new MpiException(ErrorClass.ERR_TYPE, datatype + " must be committed before it moves data");
        }
        start.requireLocation();
        this.start = start;
        this.entries = datatype.typeMap().contiguous(Counts.checked(count, "the count"));
        this.blocks = start::blockFor;
    }

    TypedBuffer(Pointer start, TypeMap entries) {
        this(start, entries, start::blockFor);
    }

    /** A buffer whose addresses are another rank's, and which {@code blocks} resolves. */
    TypedBuffer(Pointer start, TypeMap entries, LongFunction<Block> blocks) {
        this.blocks = blocks;
        this.start = start;
        this.entries = entries;
    }

    TypeMap entries() {
        return entries;
    }

    BigInteger size(Representation representation) {
        return representation.size(entries.tally());
    }

    /** Fails before any data moves if some entry is outside the pointer's block. */
    void requireInsideBlock() {
        Span data = entries.data();
        if (data != null && !start.isAbsolute()) {
            long first = start.address() + data.low().longValue();
            long length = Counts.saturated(data.length());
            start.blockFor(first).requireInside(first, length);
        }
    }

    /** §5.1.11 forbids writing to overlapping entries; this catches those with more data than room. */
    void requireWritable() {
        if (entries.tally().bytes().compareTo(entries.trueBounds().length()) > 0) {
            throw new MpiException(ErrorClass.ERR_TYPE, "the entries of a buffer that is written must not overlap");
        }
    }

    /** Fails if the entries are too many for one message. */
    void requireTransferable() {
        length();
    }

    /** The bytes of a message that holds every entry. */
    int length() {
        return Streams.checkedSize(Counts.saturated(size(Representation.NATIVE)));
    }

    /** Returns every entry as the bytes of a message. */
    byte[] read() {
        return gather(Representation.NATIVE);
    }

    /** Returns the first entries, which hold exactly that many bytes. */
    byte[] read(int length) {
        byte[] data = Streams.allocate(length);
        Cursor cursor = new Cursor(entries.program());
        int position = 0;
        for (Step.Run run = cursor.next(); run != null && position < length; run = cursor.next()) {
            long address = start.address() + cursor.displacement();
            int bytes = (int) Math.min(run.bytes(), length - position);
            blockFor(address).read(address, data, position, bytes);
            position += bytes;
        }
        return data;
    }

    /** Fails unless a message of that many bytes fills a whole number of the entries. */
    void requireRoomFor(int length) {
        BigInteger room = size(Representation.NATIVE);
        if (room.compareTo(BigInteger.valueOf(length)) < 0) {
            throw new MpiException(ErrorClass.ERR_TRUNCATE, length + " bytes do not fit a buffer of " + room);
        }
        if (wholeElementsIn(Representation.NATIVE, length).bytes().intValue() != length) {
            throw new MpiException(ErrorClass.ERR_TYPE, "the data ends inside an element; the types do not match");
        }
    }

    /** Fills the first entries from the bytes of a message, which is not too long. */
    void write(byte[] data) {
        scatter(Representation.NATIVE, data, 0, data.length);
    }

    /** The size of the whole elements that the first {@code limit} bytes of a stream hold. */
    Tally wholeElementsIn(Representation representation, long limit) {
        return entries.program().prefix(representation::size, BigInteger.valueOf(limit));
    }

    /** Returns every entry in a new stream. */
    byte[] gather(Representation representation) {
        requireInsideBlock();
        byte[] stream = Streams.allocate(Counts.saturated(size(representation)));
        gather(representation, stream, 0);
        return stream;
    }

    /** Writes every entry to the stream, which has room for them. */
    void gather(Representation representation, byte[] stream, int from) {
        Cursor cursor = new Cursor(entries.program());
        int position = from;
        for (Step.Run run = cursor.next(); run != null; run = cursor.next()) {
            long address = start.address() + cursor.displacement();
            Element element = run.element();
            int count = (int) run.count();
            representation.load(element, count, blockFor(address), address, stream, position);
            position += count * representation.size(element);
        }
    }

    /** Fills the first entries from {@code length} bytes of the stream; later entries need not exist in memory. */
    void scatter(Representation representation, byte[] stream, int from, int length) {
        Cursor cursor = new Cursor(entries.program());
        int position = from;
        int end = from + length;
        for (Step.Run run = cursor.next(); run != null && position < end; run = cursor.next()) {
            Element element = run.element();
            int size = representation.size(element);
            int left = end - position;
            if (left < size) {
                throw new MpiException(ErrorClass.ERR_TYPE, "the data ends inside an element; the types do not match");
            }
            int count = run.count() * size <= left ? (int) run.count() : left / size;
            long address = start.address() + cursor.displacement();
            representation.store(element, count, stream, position, blockFor(address), address);
            position += count * size;
        }
    }

    /** Neighbouring entries are nearly always in one block, which saves searching the address space for each. */
    private Block blockFor(long address) {
        if (latestBlock == null || !latestBlock.contains(address, 1)) {
            latestBlock = blocks.apply(address);
        }
        return latestBlock;
    }
}
