package org.mpiconform.model.file;

import java.util.function.LongPredicate;
import org.mpiconform.model.digest.Pattern;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.transfer.Buffer;

/** Byte i of a buffer's data is byte i of a native view from some offset on (14.4.1). There is at least one. */
final class Route {
    private static final long MAX_BLOCKS = 1 << 26;
    private static final long PAGE = 4096;

    /** The size of a long double complex. */
    private static final int LONGEST_ENTRY = 32;

    /** Receives bytes that are adjacent on both sides; returns whether it wants more. */
    interface Visitor {
        boolean visit(long position, long offset, long length, boolean padding);
    }

    final int rank;
    final long bytes;

    /** What the buffer holds, if it is written to the file. */
    final Pattern source;

    /** The positions of the first byte and after the last. */
    final long low;

    final long high;

    private final View view;
    private final long etype;
    private final long skipped;
    private final Walk file;
    private final Walk memory;
    private final long origin;
    private final boolean padded;

    /** Displacements never fall, but where entries overlap one may reach this far past the start of the next. */
    private final long slack;

    Route(int rank, Buffer buffer, Pattern source, View view, long etype) {
        this.rank = rank;
        this.bytes = buffer.bytes();
        this.source = source;
        this.view = view;
        this.etype = etype;
        this.low = positionOf(0);
        this.high = positionOf(bytes - 1) + 1;
        this.skipped = etype * view.etypeSize();
        if (high < 0 || skipped + bytes > Long.MAX_VALUE - view.filetype.tile().bytes()) {
            throw View.beyondOffsets();
        }
        this.file = Walk.tiling(view.filetype());
        this.memory = Walk.of(buffer.map());
        this.origin = buffer.origin();
        this.padded = buffer.hasPadding();
        this.slack = view.overlaps() ? LONGEST_ENTRY : 0;
        if (Math.max(blocksInFile(), memory.within(bytes).blocks()) > MAX_BLOCKS) {
            throw Stop.unsupported(
                    "an access to a file may have " + MAX_BLOCKS + " separate blocks at most; use longer blocks");
        }
    }

    long positionOf(long index) {
        return view.positionOf(etype, index);
    }

    private long blocksInFile() {
        return Math.max(
                1, file.within(skipped + bytes).blocks() - file.within(skipped).blocks());
    }

    long blocks() {
        return blocksInFile() + memory.within(bytes).blocks();
    }

    /** About how much of a disk the data takes, in a file that is sparse. */
    long room() {
        return Math.min(high - low, bytes + PAGE * blocksInFile());
    }

    /** Whether the data of a view that does not overlap has every byte from one position up to another. */
    boolean covers(long from, long to) {
        return high - low == bytes && low <= from && to <= high;
    }

    /** Whether the data of such a view is one block of values. */
    boolean isSolid() {
        return high - low == bytes && !padded;
    }

    /** The buffer's entries that lie wholly within so many bytes of its data. */
    Walk.Amount entriesWithin(long length) {
        return memory.within(length);
    }

    /** The size of the buffer's first so many entries. */
    long bytesOf(long entries) {
        return firstWhere(length -> memory.within(length).entries() >= entries);
    }

    /** How many bytes of data come before the first that lies at a position or beyond. */
    long bytesBefore(long position) {
        if (position <= low) {
            return 0;
        }
        if (position - slack >= high) {
            return bytes;
        }
        if (slack == 0 && high - low == bytes) {
            return position - low;
        }
        long sure = firstWhere(index -> positionOf(index) >= position - slack);
        long[] before = {sure};
        file.visit(view.displacement, skipped + sure, skipped + bytes, (at, length, padding) -> {
            before[0] += Math.max(0, Math.min(length, position - at));
            return length <= position - at;
        });
        return before[0];
    }

    private long firstWhere(LongPredicate test) {
        long least = 0;
        long most = bytes;
        while (least < most) {
            long middle = (least + most) >>> 1;
            if (test.test(middle)) {
                most = middle;
            } else {
                least = middle + 1;
            }
        }
        return least;
    }

    /** Visits the data from one index up to another. */
    boolean visit(long from, long to, Visitor visitor) {
        // The index in the data, and the position in the file, of the next byte.
        long[] next = {from, 0};
        Walk.Visitor inMemory = (offset, length, padding) -> {
            next[0] += length;
            next[1] += length;
            return visitor.visit(next[1] - length, offset, length, padding);
        };
        return file.visit(view.displacement, skipped + from, skipped + to, (position, length, padding) -> {
            next[1] = position;
            return memory.visit(origin, next[0], next[0] + length, inMemory);
        });
    }

    /** Visits the data from an index on, on the side of the buffer alone. */
    void visitBuffer(long from, Walk.Visitor visitor) {
        memory.visit(origin, from, bytes, visitor);
    }
}
