package org.mpiconform.model.file;

import java.util.Arrays;

/** A copy of some bytes. It shares pages with an earlier one, so that the answers of many calls do not each keep a file. */
final class Snapshot {
    static final Snapshot EMPTY = new Snapshot(new byte[0][], 0);

    private static final int PAGE = 1 << 15;

    private final byte[][] pages;
    private final int length;

    private Snapshot(byte[][] pages, int length) {
        this.pages = pages;
        this.length = length;
    }

    /** A copy of other bytes, which has this one's pages where they are the same. */
    Snapshot changedTo(byte[] bytes) {
        byte[][] next = new byte[(bytes.length + PAGE - 1) / PAGE][];
        for (int i = 0; i < next.length; i++) {
            int end = Math.min(bytes.length, (i + 1) * PAGE);
            boolean same = i < pages.length && Arrays.equals(pages[i], 0, pages[i].length, bytes, i * PAGE, end);
            next[i] = same ? pages[i] : Arrays.copyOfRange(bytes, i * PAGE, end);
        }
        return new Snapshot(next, bytes.length);
    }

    int length() {
        return length;
    }

    byte[] toArray() {
        return slice(0, length);
    }

    /** Bytes beyond the end are zeros. */
    byte[] slice(int from, int to) {
        byte[] bytes = new byte[to - from];
        for (int at = from, part; at < Math.min(to, length); at += part) {
            part = Math.min(to - at, pages[at / PAGE].length - at % PAGE);
            System.arraycopy(pages[at / PAGE], at % PAGE, bytes, at - from, part);
        }
        return bytes;
    }
}
