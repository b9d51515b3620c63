package org.mpiconform.reference;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The bytes behind a {@link Block}. Callers keep every access inside it. */
sealed interface Storage {
    long size();

    void read(long offset, byte[] target, int to, int length);

    void write(long offset, byte[] source, int from, int length);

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
        public void read(long offset, byte[] target, int to, int length) {
            System.arraycopy(bytes, (int) offset, target, to, length);
        }

        @Override
        public void write(long offset, byte[] source, int from, int length) {
            System.arraycopy(source, from, bytes, (int) offset, length);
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
        /** The address space of an x86-64 process. */
        private static final long MAX_SIZE = 1L << 47;

        private final Map<Long, Page> pages = new ConcurrentHashMap<>();
        private final long size;

        /** Saves a lookup for neighbouring entries. Ranks may race for it, since any page that it holds is valid. */
        private volatile @Nullable Page latest;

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
        public void read(long offset, byte[] target, int to, int length) {
            int done = 0;
            while (done < length) {
                int inPage = (int) ((offset + done) % Page.SIZE);
                int part = Math.min(Page.SIZE - inPage, length - done);
                Page page = find((offset + done) / Page.SIZE);
                if (page == null) {
                    Arrays.fill(target, to + done, to + done + part, (byte) 0);
                } else {
                    page.read(inPage, target, to + done, part);
                }
                done += part;
            }
        }

        @Override
        public void write(long offset, byte[] source, int from, int length) {
            int done = 0;
            while (done < length) {
                int inPage = (int) ((offset + done) % Page.SIZE);
                int part = Math.min(Page.SIZE - inPage, length - done);
                long number = (offset + done) / Page.SIZE;
                Page page = find(number);
                if (page == null) {
                    page = pages.computeIfAbsent(number, Page::new);
                }
                page.write(inPage, source, from + done, part);
                done += part;
            }
        }

        @Override
        public void load(long offset, int length, Access reader) {
            byte[] copy = Streams.allocate(length);
            read(offset, copy, 0, length);
            reader.on(copy, 0);
        }

        @Override
        public void store(long offset, int length, Access writer) {
            byte[] copy = Streams.allocate(length);
            writer.on(copy, 0);
            write(offset, copy, 0, length);
        }

        private @Nullable Page find(long number) {
            Page page = latest;
            if (page == null || page.number() != number) {
                page = pages.get(number);
                latest = page;
            }
            return page;
        }
    }
}
