package org.mpiconform.adapters.protocol;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.mpiconform.model.call.Value;

/** Reads lines of bytes, and says when it is about to wait for more. */
final class Lines {
    private final InputStream in;
    private final Runnable beforeWaiting;
    private final Runnable afterHearing;
    private final WireReader reader = new WireReader();
    private byte[] bytes = new byte[1 << 16];
    private int lineStart;
    private int lineEnd;

    /** Of what has not been looked at. */
    private int start;

    private int filled;

    Lines(InputStream in, Runnable beforeWaiting, Runnable afterHearing) {
        this.in = in;
        this.beforeWaiting = beforeWaiting;
        this.afterHearing = afterHearing;
    }

    /** Goes on to the next line, if there is one. A line that was cut off by the end is dropped. */
    boolean advance() throws IOException {
        for (int length = 0; start + length < filled || readMore(); length++) {
            if (bytes[start + length] == '\n') {
                lineStart = start;
                lineEnd = start + length;
                start = lineEnd + 1;
                return true;
            }
        }
        return false;
    }

    boolean isBlank() {
        return lineStart == lineEnd;
    }

    String text() {
        return new String(bytes, lineStart, lineEnd - lineStart, StandardCharsets.ISO_8859_1);
    }

    /** Throws {@link IllegalArgumentException} if the line is not well formed. */
    List<Value> values() {
        return reader.line(bytes, lineStart, lineEnd);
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
