package org.mpiconform.reference;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A part of a sparse block. It keeps only the short lines that have been written until they make up half of it, so that
 * scattered entries take little memory and long runs move in few copies.
 */
final class Page {
    static final int SIZE = 1 << 16;

    private static final int LINE = 32;
    private static final int MAX_LINES = SIZE / LINE / 2;

    private final long number;
    private byte[] bytes = new byte[2 * LINE];

    /** Sorted; each has a line's number in its high half, and its slot in the bytes in its low. Null once whole. */
    private int @Nullable [] lines = new int[2];

    private int lineCount;

    Page(long number) {
        this.number = number;
    }

    long number() {
        return number;
    }

    synchronized void read(int offset, byte[] target, int to, int length) {
        int[] kept = lines;
        if (kept == null) {
            System.arraycopy(bytes, offset, target, to, length);
            return;
        }
        Arrays.fill(target, to, to + length, (byte) 0);
        for (int i = firstFrom(kept, offset / LINE); i < lineCount && start(kept[i]) < offset + length; i++) {
            int low = Math.max(offset, start(kept[i]));
            int high = Math.min(offset + length, start(kept[i]) + LINE);
            System.arraycopy(bytes, stored(kept[i]) + low % LINE, target, to + low - offset, high - low);
        }
    }

    synchronized void write(int offset, byte[] source, int from, int length) {
        if (lines != null && lineCount + length / LINE >= MAX_LINES) {
            byte[] whole = new byte[SIZE];
            read(0, whole, 0, SIZE);
            bytes = whole;
            lines = null;
        }
        int done = 0;
        while (done < length) {
            int at = offset + done;
            int[] kept = lines;
            int part = kept == null ? length : Math.min(LINE - at % LINE, length - done);
            int index = kept == null ? at : keep(kept, at / LINE) + at % LINE;
            System.arraycopy(source, from + done, bytes, index, part);
            done += part;
        }
    }

    /** Where a line is in the bytes, after adding it if it is new. */
    private int keep(int[] kept, int line) {
        int i = firstFrom(kept, line);
        if (i < lineCount && start(kept[i]) == line * LINE) {
            return stored(kept[i]);
        }
        int[] grown = kept;
        if (lineCount == kept.length) {
            grown = Arrays.copyOf(kept, 2 * lineCount);
            bytes = Arrays.copyOf(bytes, grown.length * LINE);
            lines = grown;
        }
        System.arraycopy(grown, i, grown, i + 1, lineCount - i);
        grown[i] = (line << Short.SIZE) | lineCount++;
        return stored(grown[i]);
    }

    private int firstFrom(int[] kept, int line) {
        int found = Arrays.binarySearch(kept, 0, lineCount, line << Short.SIZE);
        return found >= 0 ? found : -found - 1;
    }

    private static int start(int entry) {
        return (entry >>> Short.SIZE) * LINE;
    }

    private static int stored(int entry) {
        return (entry & 0xffff) * LINE;
    }
}
