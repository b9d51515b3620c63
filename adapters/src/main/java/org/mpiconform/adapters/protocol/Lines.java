package org.mpiconform.adapters.protocol;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads lines of bytes, and says when it is about to wait for more. */
final class Lines {
    private final InputStream in;
    private final Runnable beforeWaiting;
    private final Runnable afterHearing;
    private byte[] bytes = new byte[1 << 16];
    private int start;
    private int filled;

    Lines(InputStream in, Runnable beforeWaiting, Runnable afterHearing) {
        this.in = in;
        this.beforeWaiting = beforeWaiting;
        this.afterHearing = afterHearing;
    }

    /** Null at the end of the input. A line that was cut off by the end is dropped. */
    @Nullable
    String next() throws IOException {
        for (int length = 0; start + length < filled || readMore(); length++) {
            if (bytes[start + length] == '\n') {
                String line = new String(bytes, start, length, StandardCharsets.ISO_8859_1);
                start += length + 1;
                return line;
            }
        }
        return null;
    }

    private boolean readMore() throws IOException {
        beforeWaiting.run();
        filled -= start;
        System.arraycopy(bytes, start, bytes, 0, start == 0 ? 0 : filled);
        start = 0;
        if (filled == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * filled);
        }
        int got = in.read(bytes, filled, bytes.length - filled);
        afterHearing.run();
        filled += Math.max(0, got);
        return got > 0;
    }
}
