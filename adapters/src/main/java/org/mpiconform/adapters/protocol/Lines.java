package org.mpiconform.adapters.protocol;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads lines of bytes, and says when it is about to wait for more. */
final class Lines {
    private final InputStream in;
    private final Runnable beforeWaiting;
    private final Runnable afterHearing;
    private final WireReader reader = new WireReader();
    private byte[] bytes = new byte[1 << 16];
    /** Of the line that the reader is on; negative before the first. */
    private int start = -1;
    /** Where the lines that are complete end. */
    private int whole;

    private int filled;

    Lines(InputStream in, Runnable beforeWaiting, Runnable afterHearing) {
        this.in = in;
        this.beforeWaiting = beforeWaiting;
        this.afterHearing = afterHearing;
    }

    /** Goes on to the next line, if there is one. A line that was cut off by the end is dropped. */
    boolean advance() throws IOException {
        start = start < 0 ? 0 : reader.leave();
        while (start == whole) {
            if (!readMore()) {
                return false;
            }
        }
        reader.on(bytes, start);
        return true;
    }

    WireReader line() {
        return reader;
    }

    private boolean readMore() throws IOException {
        beforeWaiting.run();
        filled -= start;
        System.arraycopy(bytes, start, bytes, 0, start == 0 ? 0 : filled);
        start = 0;
        whole = 0;
        if (filled == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * filled);
        }
        int got = in.read(bytes, filled, bytes.length - filled);
        afterHearing.run();
        for (int end = filled + got; end > filled && whole == 0; end--) {
            whole = bytes[end - 1] == '\n' ? end : 0;
        }
        filled += Math.max(0, got);
        return got > 0;
    }
}
