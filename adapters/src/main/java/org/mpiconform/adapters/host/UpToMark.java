package org.mpiconform.adapters.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** The replies of a probe from a pipe that has no end of file. A zero byte, which the protocol never has, marks their end. */
public final class UpToMark extends InputStream {
    private static final long LOW_BITS = 0x0101_0101_0101_0101L;

    private final InputStream pipe;
    private boolean ended;

    public UpToMark(InputStream pipe) {
        this.pipe = pipe;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int got = ended ? -1 : pipe.read(bytes, offset, length);
        for (int i = skipWords(bytes, offset, got); i < got; i++) {
            if (bytes[offset + i] == 0) {
                ended = true;
                return i == 0 ? -1 : i;
            }
        }
        return got;
    }

    /** How many bytes are sure to hold no mark. It looks at eight at a time. */
    private static int skipWords(byte[] bytes, int offset, int length) {
        ByteBuffer words = ByteBuffer.wrap(bytes);
        int clear = 0;
        for (; clear + Long.BYTES <= length; clear += Long.BYTES) {
            long word = words.getLong(offset + clear);
            if (((word - LOW_BITS) & ~word & (LOW_BITS << 7)) != 0) {
                break;
            }
        }
        return clear;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public void close() throws IOException {
        pipe.close();
    }
}
