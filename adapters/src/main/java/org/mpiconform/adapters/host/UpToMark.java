package org.mpiconform.adapters.host;

import java.io.IOException;
import java.io.InputStream;

/** The replies of a probe from a pipe that has no end of file. A zero byte, which the protocol never has, marks their end. */
public final class UpToMark extends InputStream {

    private final InputStream pipe;
    private boolean ended;

    public UpToMark(InputStream pipe) {
        this.pipe = pipe;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int got = ended ? -1 : pipe.read(bytes, offset, length);
        for (int i = 0; i < got; i++) {
            if (bytes[offset + i] == 0) {
                ended = true;
                return i == 0 ? -1 : i;
            }
        }
        return got;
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
