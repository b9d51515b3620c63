package org.mpiconform.results.json;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.FileTrouble;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.RecordedCase;

/**
 * {@code results.jsonl}, written as the run goes. Where an earlier run has left one, this run writes {@code
 * unfinished.jsonl}, which takes its place in {@link #finish}. It may be closed from a shutdown hook, and then ends with a
 * whole line.
 */
public final class ResultsFile implements AutoCloseable {
    public static final String NAME = "results.jsonl";
    public static final String UNFINISHED = "unfinished.jsonl";
    public static final String HTML_REPORT = "report.html";
    public static final String MARKDOWN_REPORT = "report.md";

    /** The results cannot be written; the run is incomplete. */
    public static final class Unwritable extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Unwritable(Path path, String cause) {
            super("cannot write " + path + ": " + cause);
        }
    }

    private static final String OTHER_RUN = "another run is writing it; give this one its own --out";

    private final Path whole;
    private final Path unfinished;
    private final StringBuilder unwritten = new StringBuilder();
    private Path path;
    private @Nullable FileChannel file;
    private @Nullable Object fileKey;
    private boolean closed;
    private long cases;

    public ResultsFile(Path folder) {
        this.whole = folder.resolve(NAME);
        this.unfinished = folder.resolve(UNFINISHED);
        this.path = whole;
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing)) {
            throw new BadInput("--out " + folder + ": " + existing + " is not a folder");
        }
        OwnFiles.foreignIn(folder).ifPresent(foreign -> {
            throw new BadInput(
                    foreign
                            + " was not written by mpi-conform, and would be lost; move it, or choose another folder with --out");
        });
    }

    /** Where the records are. */
    public synchronized Path path() {
        return path;
    }

    public synchronized boolean hasBegun() {
        return file != null;
    }

    /** Writes what has been added so far. Until now the folder is untouched, so a run that fails to start costs nothing. */
    public synchronized void begin() {
        if (file != null || closed) {
            return;
        }
        try {
            if (!Files.isDirectory(folder())) {
                Files.createDirectories(folder());
            }
            requireOnlyOwnFiles();
            requireIdle(whole);
            requireIdle(unfinished);
            if (Files.exists(whole)) {
                path = unfinished;
                Files.deleteIfExists(unfinished);
            } else {
                removeReports();
            }
            file = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            fileKey = keyOf(path);
            if (isLockedElsewhere(file, false)) {
                throw new Unwritable(path, OTHER_RUN);
            }
        } catch (FileAlreadyExistsException e) {
            throw new Unwritable(path, OTHER_RUN);
        } catch (IOException e) {
            throw new Unwritable(path, FileTrouble.describe(e) + "; choose another folder with --out");
        }
        flush();
    }

    private Path folder() {
        return whole.toAbsolutePath().resolveSibling("");
    }

    private void requireOnlyOwnFiles() {
        OwnFiles.foreignIn(folder()).ifPresent(foreign -> {
            throw new Unwritable(foreign, "something else has written it since this run began");
        });
    }

    private static void requireIdle(Path other) throws IOException {
        if (Files.exists(other)) {
            try (FileChannel opened = FileChannel.open(other)) {
                if (isLockedElsewhere(opened, true)) {
                    throw new Unwritable(other, OTHER_RUN);
                }
            }
        }
    }

    /** The lock only stops a second run early. On a file system that has none, {@link #finish} notices the clash. */
    private static boolean isLockedElsewhere(FileChannel channel, boolean shared) {
        try {
            return channel.tryLock(0, Long.MAX_VALUE, shared) == null;
        } catch (IOException noLocks) {
            return false;
        }
    }

    private static @Nullable Object keyOf(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }

    /** Closes the file of a run that has come to its end, and has it replace the results of the earlier one. */
    public synchronized void finish() {
        flush();
        if (file != null && !closed) {
            try {
                if (!Files.exists(path) || !Objects.equals(fileKey, keyOf(path))) {
                    throw new Unwritable(path, "another run has replaced it; give each its own --out");
                }
                requireOnlyOwnFiles();
                file.force(false);
                removeReports();
                path = Files.move(path, whole, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                throw new Unwritable(whole, FileTrouble.describe(e));
            }
        }
        close();
    }

    /** Those of an earlier run must not pass for this one's. */
    private void removeReports() throws IOException {
        for (String name : List.of(HTML_REPORT, MARKDOWN_REPORT)) {
            Path report = whole.resolveSibling(name);
            if (Files.isRegularFile(report, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(report);
            }
        }
    }

    public synchronized void add(Line line) {
        if (!closed) {
            unwritten.append(Mapping.WRITER.writeValueAsString(line)).append('\n');
            cases += line instanceof RecordedCase ? 1 : 0;
        }
    }

    /** How many have been added. */
    public synchronized long cases() {
        return cases;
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
