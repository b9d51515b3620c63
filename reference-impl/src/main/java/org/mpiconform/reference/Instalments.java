package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.Arrays;

/** Moves a large buffer to or from a native view some etypes at a time, so that no array has to hold it all. */
final class Instalments {
    private static final int BYTES = 1 << 20;

    private final DiskFile disk;
    private final Tiling tiling;
    private final Pointer start;
    private final TypedBuffer buffer;
    private final long etypeSize;

    Instalments(DiskFile disk, Tiling tiling, Pointer start, TypedBuffer buffer) {
        this.disk = disk;
        this.tiling = tiling;
        this.start = start;
        this.buffer = buffer;
        this.etypeSize = tiling.etype().tally().bytes().longValue();
    }

    static boolean areNeeded(Tiling tiling, TypedBuffer buffer) {
        return tiling.representation() == Representation.NATIVE
                && buffer.size(Representation.NATIVE).compareTo(BigInteger.valueOf(BYTES)) > 0;
    }

    /** Returns how many bytes were written. */
    BigInteger write(long offset) {
        long size = size();
        DataCursor cursor = new DataCursor(buffer.entries(), 0);
        byte[] stream = new byte[0];
        for (long done = 0; done < size; done += stream.length) {
            stream = streamFor(size - done, stream);
            copy(cursor, stream, stream.length, Block::read);
            FileTransfer.store(disk, tiling, Tiling.moved(offset, done / etypeSize), stream);
        }
        return BigInteger.valueOf(size);
    }

    /** Reads the whole elements that the file has, and returns their size. */
    BigInteger read(long offset) {
        long size = size();
        DataCursor cursor = new DataCursor(buffer.entries(), 0);
        byte[] stream = new byte[0];
        long read = 0;
        long stored = 0;
        // The end of an instalment may cut an element, which is stored only once the rest of it has come.
        byte[] pending = new byte[0];
        for (boolean more = true; more && read < size; ) {
            stream = streamFor(size - read, stream);
            int got = Sieve.read(disk, tiling, Tiling.moved(offset, read / etypeSize), stream);
            more = got == stream.length;
            read += got;
            int whole = (int) (wholeElementsIn(read) - stored);
            byte[] both = pending.length == 0 ? stream : joined(pending, stream, got);
            copy(cursor, both, whole, Block::write);
            stored += whole;
            pending = Arrays.copyOfRange(both, whole, whole + (int) (read - stored));
        }
        return BigInteger.valueOf(stored);
    }

    private long size() {
        return Counts.saturated(buffer.size(Representation.NATIVE));
    }

    private long wholeElementsIn(long bytes) {
        return buffer.wholeElementsIn(Representation.NATIVE, bytes).bytes().longValue();
    }

    private static byte[] joined(byte[] first, byte[] second, int length) {
        byte[] both = Arrays.copyOf(first, first.length + length);
        System.arraycopy(second, 0, both, first.length, length);
        return both;
    }

    /** An array for the next whole etypes. */
    private byte[] streamFor(long left, byte[] last) {
        long length = Math.min(left, Math.max(1, BYTES / etypeSize) * etypeSize);
        return length == last.length ? last : Streams.allocate(length);
    }

    private void copy(DataCursor cursor, byte[] stream, int length, Copy copy) {
        for (int done = 0, part; done < length; done += part) {
            long address = start.address() + cursor.displacement();
            part = (int) Math.min(cursor.available(), length - done);
            copy.between(start.blockFor(address), address, stream, done, part);
            cursor.advance(part);
        }
    }

    @FunctionalInterface
    private interface Copy {
        void between(Block block, long address, byte[] stream, int index, int length);
    }
}
