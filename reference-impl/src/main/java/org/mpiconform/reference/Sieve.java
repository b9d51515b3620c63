package org.mpiconform.reference;

import java.util.Arrays;

/**
 * Moves a stream to or from stretches of a file. Stretches that lie close together are moved in one access with the
 * holes between them, because a system call costs more than copying a short hole.
 */
final class Sieve {
    /** Less than a page of the file system, so that a write fills no page that its data does not reach. */
    private static final int MAX_HOLE = 4095;

    private static final int MAX_SPAN = 1 << 18;

    private final DiskFile disk;
    private final byte[] stream;
    private final boolean writing;

    /** The batch: where it starts in the file, and the offset from there and the length of each stretch. */
    private long start;

    private int[] offsets = new int[8];
    private int[] lengths = new int[8];
    private int count;
    private int span;

    private byte[] window = new byte[0];
    private int moved;
    private boolean endedEarly;

    private Sieve(DiskFile disk, byte[] stream, boolean writing) {
        this.disk = disk;
        this.stream = stream;
        this.writing = writing;
    }

    /** Fills the stream from an offset of the view on, and returns how many bytes the file had for it. */
    static int read(DiskFile disk, Tiling tiling, long offset, byte[] stream) {
        return new Sieve(disk, stream, false).move(tiling, offset);
    }

    /** Writes the stream from an offset of the view on, and returns how many bytes have a place in a file. */
    static int write(DiskFile disk, Tiling tiling, long offset, byte[] stream) {
        return new Sieve(disk, stream, true).move(tiling, offset);
    }

    private int move(Tiling tiling, long offset) {
        tiling.visit(offset, stream.length, (position, length) -> add(position, (int) length));
        flush();
        return moved;
    }

    private int add(long position, int length) {
        long offset = position - start;
        if (count == 0
                || offset < span
                || offset - span > MAX_HOLE
                || offset + length > MAX_SPAN
                || !disk.isReadable()) {
            flush();
            start = position;
        }
        if (endedEarly) {
            return 0;
        }
        if (count == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * count);
            lengths = Arrays.copyOf(lengths, 2 * count);
        }
        offsets[count] = (int) (position - start);
        lengths[count] = length;
        span = offsets[count++] + length;
        return length;
    }

    private void flush() {
        if (count == 1 && writing) {
            disk.write(start, stream, moved, span);
            moved += span;
        } else if (count == 1) {
            took(disk.read(start, stream, moved, span), span);
        } else if (count > 1) {
            if (window.length < span) {
                window = new byte[Math.min(MAX_SPAN, 2 * span)];
            }
            if (writing) {
                disk.update(start, window, span, this::fillWindow);
            } else {
                drainWindow(disk.read(start, window, 0, span));
            }
        }
        count = 0;
    }

    private void fillWindow() {
        for (int i = 0; i < count; i++) {
            System.arraycopy(stream, moved, window, offsets[i], lengths[i]);
            moved += lengths[i];
        }
    }

    private void drainWindow(int present) {
        for (int i = 0; i < count && !endedEarly; i++) {
            int length = Math.max(0, Math.min(lengths[i], present - offsets[i]));
            System.arraycopy(window, offsets[i], stream, moved, length);
            took(length, lengths[i]);
        }
    }

    private void took(int length, int wanted) {
        moved += length;
        endedEarly = length < wanted;
    }
}
