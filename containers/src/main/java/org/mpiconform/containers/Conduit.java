package org.mpiconform.containers;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Carries bytes from any thread to one reader. Unlike Java's piped streams, it never blocks a writer or polls. */
final class Conduit extends InputStream {
    private final BlockingQueue<ByteBuffer> chunks = new LinkedBlockingQueue<>();
    private ByteBuffer current = ByteBuffer.allocate(0);
    private boolean ended;

    void add(byte[] bytes, int offset, int length) {
        if (length > 0) {
            chunks.add(ByteBuffer.wrap(Arrays.copyOfRange(bytes, offset, offset + length)));
        }
    }

    /** The reader gets what has been added so far, and then the end. */
    void end() {
        chunks.add(ByteBuffer.allocate(0));
    }

    OutputStream entrance() {
        return new OutputStream() {
            @Override
            public void write(int one) {
                add(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                add(bytes, offset, length);
            }
        };
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        try {
            if (!ended && !current.hasRemaining()) {
                current = chunks.take();
                ended = !current.hasRemaining();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        int got = Math.min(length, current.remaining());
        current.get(bytes, offset, got);
        return ended ? -1 : got;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }
}
