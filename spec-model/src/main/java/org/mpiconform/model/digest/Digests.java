package org.mpiconform.model.digest;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.mpiconform.model.call.Value;

/**
 * Cuts a stream of bytes into chunks, and keeps 64 bits for each. Every round can be undone, so a chunk with one wrong
 * word never has the right digest.
 */
public final class Digests {
    private static final int BLOCK = 1 << 12;
    private static final byte[] ZEROS = new byte[BLOCK];

    private final long chunk;
    private final byte[] block = new byte[BLOCK];
    private final long[] words = new long[BLOCK / Long.BYTES];
    private final LongStream.Builder finished = LongStream.builder();
    private int filled;
    private long inChunk;
    private long digest;

    public Digests(long chunk) {
        this.chunk = chunk;
    }

    public void add(byte[] bytes, int index, int length) {
        for (int done = 0, part; done < length; done += part) {
            part = (int) Math.min(Math.min(length - done, BLOCK - filled), chunk - inChunk);
            System.arraycopy(bytes, index + done, block, filled, part);
            filled += part;
            inChunk += part;
            if (inChunk == chunk) {
                endChunk();
            } else if (filled == BLOCK) {
                absorb();
            }
        }
    }

    public void addZeros(long length) {
        for (long left = length; left > 0; left -= BLOCK) {
            add(ZEROS, 0, (int) Math.min(left, BLOCK));
        }
    }

    private void absorb() {
        int count = (filled + Long.BYTES - 1) / Long.BYTES;
        Arrays.fill(block, filled, count * Long.BYTES, (byte) 0);
        ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(words, 0, count);
        long state = digest;
        for (int i = 0; i < count; i++) {
            state = (state + words[i] + 1) * 0x9e3779b97f4a7c15L;
            state ^= state >>> Integer.SIZE;
        }
        digest = state;
        filled = 0;
    }

    private void endChunk() {
        absorb();
        finished.add(digest);
        digest = 0;
        inChunk = 0;
    }

    /** Ends the stream. Each digest has eight bytes, the highest first. */
    public Value.Bytes finish() {
        if (inChunk > 0) {
            endChunk();
        }
        long[] all = finished.build().toArray();
        ByteBuffer bytes = ByteBuffer.allocate(all.length * Long.BYTES);
        bytes.asLongBuffer().put(all);
        return Value.Bytes.of(bytes.array());
    }
}
