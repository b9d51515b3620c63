package org.mpiconform.adapters.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.mpiconform.adapters.Connection;

/**
 * A local probe behind named pipes. They are opened for both reading and writing here, which never blocks. So they have
 * no end of file; a zero byte, which the protocol never has, is written to mark it.
 */
final class PipedProbe implements Connection {
    private static final int OUTPUT_KEPT = 4000;
    private static final Duration QUICK = Duration.ofSeconds(30);

    /** A dying library's last words reach the launcher a moment after the probe's. */
    private static final Duration LAST_WORDS = Duration.ofMillis(30);

    private final LocalHost host;
    private final Path folder;
    private final List<FileChannel> requests = new ArrayList<>();
    private final List<FileChannel> replies = new ArrayList<>();
    private final List<FileChannel> marks = new ArrayList<>();
    private final ProcessTree tree;
    private boolean closed;

    PipedProbe(
            LocalHost host,
            Path folder,
            List<String> command,
            List<String> options,
            Map<String, String> environment,
            int ranks)
            throws IOException {
        this.host = host;
        this.folder = folder;
        List<String> mkfifo = new ArrayList<>(List.of("mkfifo"));
        for (int rank = 0; rank < ranks; rank++) {
            mkfifo.addAll(List.of(
                    folder.resolve("in." + rank).toString(),
                    folder.resolve("out." + rank).toString()));
        }
        Host.Finished made = host.run(mkfifo, Map.of(), QUICK);
        if (!made.succeeded()) {
            throw new IOException("mkfifo failed: " + made.excerpt());
        }
        for (int rank = 0; rank < ranks; rank++) {
            requests.add(open("in." + rank));
            replies.add(open("out." + rank));
            marks.add(open("out." + rank));
        }
        List<String> whole = new ArrayList<>(command);
        whole.addAll(
                List.of(folder.resolve("in").toString(), folder.resolve("out").toString()));
        whole.addAll(options);
        tree = host.start(whole, environment, folder, OUTPUT_KEPT);
        tree.onEnd(this::markEnd);
    }

    private FileChannel open(String name) throws IOException {
        return FileChannel.open(folder.resolve(name), StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    private void markEnd() {
        for (FileChannel mark : marks) {
            try (mark) {
                mark.write(ByteBuffer.allocate(1));
            } catch (IOException unread) {
                // Nobody is reading any more.
            }
        }
    }

    @Override
    public OutputStream requests(int rank) {
        return Channels.newOutputStream(requests.get(rank));
    }

    @Override
    public InputStream replies(int rank) {
        return new UpToMark(Channels.newInputStream(replies.get(rank)));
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

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        tree.awaitEnd(LAST_WORDS);
        host.end(tree);
        for (FileChannel request : requests) {
            try {
                request.close();
            } catch (IOException unwritten) {
                // The probe is gone, so nothing is lost.
            }
        }
        Folders.remove(folder);
    }
}
