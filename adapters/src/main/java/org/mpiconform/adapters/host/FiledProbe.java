package org.mpiconform.adapters.host;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.Connection;

/**
 * A probe behind plain files that grow, since neither standard input nor a named pipe need reach another machine. A file
 * is opened anew for each access, which is when NFS brings its two ends up to date.
 */
final class FiledProbe implements Connection {
    private static final int OUTPUT_KEPT = 4000;

    /** Ranks that hear nothing for this long end themselves, so none outlives a run that was killed. */
    private static final int SILENCE_SECONDS = 120;

    private static final int SECONDS_BETWEEN_SIGNS_OF_LIFE = 10;
    private static final long SHORTEST_PAUSE_NANOS = 100_000;
    private static final long LONGEST_PAUSE_NANOS = 20_000_000;
    private static final Duration LAST_WORDS = Duration.ofMillis(30);
    private static final Duration QUITTING = Duration.ofSeconds(1);

    private final ClusterHost host;
    private final Path folder;
    private final List<Requests> requests = new ArrayList<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final List<Replies> replies = new ArrayList<>();
    private final ProcessTree tree;
    private boolean closed;
    private volatile boolean displaced;

    FiledProbe(
            ClusterHost host,
            Path folder,
            List<String> command,
            List<String> options,
            Map<String, String> environment,
            int ranks)
            throws IOException {
        this.host = host;
        this.folder = folder;
        for (int rank = 0; rank < ranks; rank++) {
            requests.add(
                    new Requests(Files.writeString(folder.resolve("in." + rank), "follow " + SILENCE_SECONDS + "\n")));
            replies.add(new Replies(Files.createFile(folder.resolve("out." + rank))));
        }
        List<String> whole = new ArrayList<>(command);
        whole.addAll(
                List.of(folder.resolve("in").toString(), folder.resolve("out").toString()));
        whole.addAll(options);
        tree = host.start(whole, environment, folder, OUTPUT_KEPT);
        tree.onEnd(ended::countDown);
        Thread pulse = new Thread(this::giveSignsOfLife, "probe-pulse");
        pulse.setDaemon(true);
        pulse.start();
    }

    private void giveSignsOfLife() {
        try {
            while (!ended.await(SECONDS_BETWEEN_SIGNS_OF_LIFE, TimeUnit.SECONDS)) {
                for (Requests each : requests) {
                    each.addEmptyLine();
                }
            }
        } catch (IOException | InterruptedException gone) {
            // The ranks will notice the silence.
        }
    }

    @Override
    public OutputStream requests(int rank) {
        return requests.get(rank);
    }

    @Override
    public InputStream replies(int rank) {
        return replies.get(rank);
    }

    @Override
    public String printed() {
        return tree.printed();
    }

    @Override
    public void started() {
        tree.remember();
    }

    @Override
    public void awaitEnd(Duration patience) {
        tree.awaitEnd(patience);
    }

    /** Ends an idle probe in good order. */
    synchronized void displace() {
        if (closed) {
            return;
        }
        displaced = true;
        try {
            for (Requests each : requests) {
                each.write("quit\n".getBytes(StandardCharsets.US_ASCII));
            }
            tree.awaitEnd(QUITTING);
        } catch (IOException unwritten) {
            // It is ended all the same.
        }
        close();
    }

    @Override
    public boolean wasDisplaced() {
        return displaced;
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        tree.awaitEnd(LAST_WORDS);
        host.end(tree);
        replies.forEach(Replies::keepTheRest);
        ended.countDown();
        Folders.remove(folder);
    }

    /** Appends to the input of one rank. */
    private static final class Requests extends OutputStream {
        private final Path file;
        private boolean betweenLines = true;

        Requests(Path file) {
            this.file = file;
        }

        synchronized void addEmptyLine() throws IOException {
            if (betweenLines) {
                write('\n');
            }
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
            try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                out.write(bytes, offset, length);
            }
            betweenLines = length == 0 ? betweenLines : bytes[offset + length - 1] == '\n';
        }
    }

    /** Follows the output of one rank until the launcher has ended. */
    private final class Replies extends InputStream {
        private final Path file;
        private long position;
        private @Nullable InputStream rest;

        Replies(Path file) {
            this.file = file;
        }

        /** What has not been read must outlast the file. */
        synchronized void keepTheRest() {
            try (InputStream in = Files.newInputStream(file)) {
                in.skipNBytes(position);
                rest = new ByteArrayInputStream(in.readAllBytes());
            } catch (IOException gone) {
                rest = InputStream.nullInputStream();
            }
        }

        private synchronized int readNow(byte[] bytes, int offset, int length) throws IOException {
            if (rest != null) {
                return rest.read(bytes, offset, length);
            }
            try (FileChannel in = FileChannel.open(file)) {
                int got = in.read(ByteBuffer.wrap(bytes, offset, length), position);
                position += Math.max(0, got);
                return got;
            }
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            for (long pause = SHORTEST_PAUSE_NANOS; ; pause = Math.min(LONGEST_PAUSE_NANOS, pause + pause / 4)) {
                boolean last = ended.getCount() == 0;
                int got = readNow(bytes, offset, length);
                if (got >= 0 || last) {
                    return got;
                }
                LockSupport.parkNanos(pause);
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException();
                }
            }
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }
    }
}
