package org.mpiconform.reports.json;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.FileTrouble;

/**
 * {@code results.jsonl}, written as the run goes. An earlier run's file stays as it is until {@link #begin}, so a run
 * that fails to start costs nothing. It may be closed from a shutdown hook, and then ends with a whole line.
 */
public final class ResultsFile implements AutoCloseable {
    public static final String NAME = "results.jsonl";
    public static final String HTML_REPORT = "report.html";
    public static final String MARKDOWN_REPORT = "report.md";

    /** The results cannot be written; the run is incomplete. */
    public static final class Unwritable extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Unwritable(Path path, String cause) {
            super("cannot write " + path + ": " + cause);
        }
    }

    private final Path path;
    private final StringBuilder unwritten = new StringBuilder();
    private @Nullable FileChannel file;
    private boolean closed;

    public ResultsFile(Path folder) {
        this.path = folder.resolve(NAME);
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing)) {
            throw new BadInput("--out " + folder + ": " + existing + " is not a folder");
        }
    }

    public Path path() {
        return path;
    }

    public synchronized boolean hasBegun() {
        return file != null;
    }

    /** Replaces the earlier file with what has been added so far. */
    public synchronized void begin() {
        if (file != null || closed) {
            return;
        }
        try {
            Path folder = path.toAbsolutePath().resolveSibling("");
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            FileChannel opened = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (opened.tryLock() == null) {
                opened.close();
                throw new Unwritable(path, "another run is writing it; give this one its own --out");
            }
            file = opened.truncate(0);
            removeReports();
        } catch (IOException e) {
            throw new Unwritable(path, FileTrouble.describe(e) + "; choose another folder with --out");
        }
        flush();
    }

    /** If this run is interrupted, those of the earlier one must not pass for its own. */
    private void removeReports() throws IOException {
        for (String name : List.of(HTML_REPORT, MARKDOWN_REPORT)) {
            Path report = path.resolveSibling(name);
            if (Files.isRegularFile(report, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(report);
            }
        }
    }

    public synchronized void add(String record) {
        if (!closed) {
            unwritten.append(record).append('\n');
        }
    }

    public synchronized void flush() {
        if (file == null || closed) {
            return;
        }
        ByteBuffer bytes = ByteBuffer.wrap(unwritten.toString().getBytes(StandardCharsets.UTF_8));
        unwritten.setLength(0);
        try {
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
        } catch (IOException e) {
            closed = true;
            throw new Unwritable(path, FileTrouble.describe(e));
        }
    }

    @Override
    public synchronized void close() {
        flush();
        closed = true;
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw new Unwritable(path, FileTrouble.describe(e));
        }
    }
}
