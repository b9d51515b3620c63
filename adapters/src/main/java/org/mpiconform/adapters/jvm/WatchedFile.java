package org.mpiconform.adapters.jvm;

import com.sun.nio.file.ExtendedOpenOption;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.digest.Digests;
import org.mpiconform.model.digest.Prefill;
import org.mpiconform.model.digest.Spans;
import org.mpiconform.model.digest.Watch;

/** A scratch file that is too large to remember, and is reported as digests, as sparse.c describes. */
final class WatchedFile {
    private static final int WINDOW = 1 << 18;
    private static final int PAGE = 1 << 12;
    private static final long SPARE = 1 << 24;

    private final Path path;
    private final Watch watch;

    /** The least size since the watch was made. From there on the file counts as zeros. */
    private long limit;

    WatchedFile(Path path, Watch watch, long limit) {
        this.path = path;
        this.watch = watch;
        this.limit = limit;
    }

    static void prefill(Path path, long size) throws IOException {
        byte[] bytes = new byte[WINDOW];
        try (FileChannel file = FileChannel.open(
                path, StandardOpenOption.WRITE, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING)) {
            for (Span data : Prefill.data(size)) {
                for (long at = data.low(); at < data.high(); ) {
                    int length = (int) Math.min(WINDOW, data.high() - at);
                    Prefill.PATTERN.copy(at, bytes, 0, length);
                    at += file.write(ByteBuffer.wrap(bytes, 0, length), at);
                }
            }
        }
    }

    /** The digests and the size. */
    List<Value> report() throws IOException {
        FileStore disk = Files.getFileStore(path);
        if (disk.getTotalSpace() > 0 && disk.getUsableSpace() < SPARE) {
            throw new Library.Skip("the disk has filled up; give --io-dir a folder with more space");
        }
        long size = Files.size(path);
        limit = Math.min(limit, size);
        try (Reader cached = new Reader(FileChannel.open(path));
                Reader direct = new Reader(pastTheCache(disk))) {
            return List.of(
                    Watch.reply(cached.digests(watch.fresh()), cached.digests(watch.kept()), stray(cached, direct)),
                    Value.of(size));
        }
    }

    /** Java cannot ask where a file has data. Holes are read many times faster if they do not fill the cache. */
    private FileChannel pastTheCache(FileStore disk) throws IOException {
        try {
            return PAGE % disk.getBlockSize() == 0
                    ? FileChannel.open(path, ExtendedOpenOption.DIRECT)
                    : FileChannel.open(path);
        } catch (IOException | UnsupportedOperationException refused) {
            return FileChannel.open(path);
        }
    }

    private OptionalLong stray(Reader cached, Reader direct) {
        OptionalLong[] found = {OptionalLong.empty()};
        watch.rest().forEach((at, length) -> {
            found[0] = (length > WINDOW ? direct : cached).firstNonzero(at, Math.min(limit, at + length));
            return found[0].isEmpty();
        });
        return found[0];
    }

    /** Reads whole pages, and keeps the last of them. */
    private final class Reader implements AutoCloseable {
        private final FileChannel file;
        private final ByteBuffer window =
                ByteBuffer.allocateDirect(WINDOW + PAGE).alignedSlice(PAGE);
        private final byte[] bytes = new byte[WINDOW];
        private final byte[] zeros = new byte[WINDOW];
        private long low;
        private long high;

        Reader(FileChannel file) {
            this.file = file;
        }

        /** Returns how many of the wanted bytes at a position are now at hand. */
        private int fetch(long at, long wanted) {
            if (at < low || at >= high) {
                int size = wanted >= PAGE || (at >= high && at - high < PAGE) ? WINDOW : PAGE;
                low = at - at % PAGE;
                high = low + size;
                int present = (int) Math.max(0, Math.min(size, limit - low));
                read(size, present);
                Arrays.fill(bytes, present, size, (byte) 0);
            }
            return (int) Math.min(wanted, high - at);
        }

        private void read(int size, int present) {
            window.clear().limit(size);
            try {
                while (window.position() < present) {
                    if (file.read(window, low + window.position()) < 0) {
                        throw new EOFException("it has become shorter");
                    }
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            window.get(0, bytes, 0, present);
        }

        Value.Bytes digests(Spans spans) {
            Digests digests = new Digests(spans.chunk());
            spans.forEach((start, length) -> {
                for (long at = start, part; at < start + length; at += part) {
                    part = fetch(at, start + length - at);
                    digests.add(bytes, (int) (at - low), (int) part);
                }
                return true;
            });
            return digests.finish();
        }

        OptionalLong firstNonzero(long start, long end) {
            for (long at = start, part; at < end; at += part) {
                part = fetch(at, end - at);
                int other = Arrays.mismatch(bytes, (int) (at - low), (int) (at - low + part), zeros, 0, (int) part);
                if (other >= 0) {
                    return OptionalLong.of(at + other);
                }
            }
            return OptionalLong.empty();
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
