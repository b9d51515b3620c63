package org.mpiconform.reference;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The bytes behind a {@link Block}. Callers keep every access inside it. */
sealed interface Storage {
    long size();

    /** Lets the reader see {@code length} bytes from an offset on. */
    void load(long offset, int length, Access reader);

    /** Lets the writer fill all of {@code length} bytes from an offset on. */
    void store(long offset, int length, Access writer);

    /** Works on bytes that lie in an array from an index on. */
    @FunctionalInterface
    interface Access {
        void on(byte[] bytes, int index);
    }

    /** One array, accessed in place. */
    final class Dense implements Storage {
        private final byte[] bytes;

        Dense(byte[] bytes) {
            this.bytes = bytes;
        }

        byte[] bytes() {
            return bytes;
        }

        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public void load(long offset, int length, Access reader) {
            reader.on(bytes, (int) offset);
        }

        @Override
        public void store(long offset, int length, Access writer) {
            writer.on(bytes, (int) offset);
        }
    }

    /** Pages that exist once they are written. Several ranks may write different bytes at the same time. */
    final class Sparse implements Storage {
        private static final int PAGE = 4096;

        /** The address space of an x86-64 process. */
        private static final long MAX_SIZE = 1L << 47;

        private final Map<Long, byte[]> pages = new ConcurrentHashMap<>();
        private final long size;

        Sparse(long size) {
            if (size > MAX_SIZE) {
                throw new MpiException(ErrorClass.ERR_NO_MEM, size + " bytes exceed the limit of " + MAX_SIZE);
            }
            this.size = size;
        }

        @Override
        public long size() {
            return size;
        }

        @Override
        public void load(long offset, int length, Access reader) {
            byte[] copy = new byte[length];
            int done = 0;
            while (done < length) {
                int inPage = (int) ((offset + done) % PAGE);
                int part = Math.min(PAGE - inPage, length - done);
                byte[] page = pages.get((offset + done) / PAGE);
                if (page != null) {
                    System.arraycopy(page, inPage, copy, done, part);
                }
                done += part;
            }
            reader.on(copy, 0);
        }

        @Override
        public void store(long offset, int length, Access writer) {
            byte[] copy = new byte[length];
            writer.on(copy, 0);
            int done = 0;
            while (done < length) {
                int inPage = (int) ((offset + done) % PAGE);
                int part = Math.min(PAGE - inPage, length - done);
                byte[] page = pages.computeIfAbsent((offset + done) / PAGE, unused -> new byte[PAGE]);
                System.arraycopy(copy, done, page, inPage, part);
                done += part;
            }
        }
    }
}
