package org.mpiconform.adapters.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;

/** This machine. It may be closed from a shutdown hook while it is in use, and starts nothing after that. */
public final class LocalHost implements Host {
    /** Starts a process. */
    interface Start {
        ProcessTree now() throws IOException;
    }

    private static final int NOT_FOUND = 127;
    private static final int LEAST_MEBIBYTES = 16;
    static final int MOST_OUTPUT = 1 << 22;

    private final Map<String, String> inherited;
    private final Set<ProcessTree> running = new HashSet<>();
    private final Map<Path, Path> scratches = new HashMap<>();
    private final List<Host> adopted = new ArrayList<>();
    private final Disk disk = new LocalDisk();
    private boolean closed;
    private int launches;

    /** Commands get {@code inherited} as their environment, with their own settings on top. */
    public LocalHost(Map<String, String> inherited) {
        this.inherited = Map.copyOf(inherited);
    }

    @Override
    public Map<String, String> environment() {
        return inherited;
    }

    @Override
    public Disk disk() {
        return disk;
    }

    /** Has another host closed with this one. */
    public synchronized void adopt(Host other) {
        checkOpen();
        adopted.add(other);
    }

    @Override
    public Path scratch() {
        return folderIn(
                Path.of(inherited.getOrDefault("TMPDIR", System.getProperty("java.io.tmpdir"))),
                "set TMPDIR to a writable one");
    }

    @Override
    public Path scratchIn(Path parent) {
        return folderIn(parent, "give --io-dir a folder that exists and is writable");
    }

    /** As {@link #scratchIn}, with what the user can do if there can be no such folder. */
    public synchronized Path folderIn(Path parent, String remedy) {
        checkOpen();
        return scratches.computeIfAbsent(parent.toAbsolutePath(), absolute -> {
            requireRoomIn(absolute);
            try {
                return Files.createTempDirectory(absolute, "mpic");
            } catch (IOException e) {
                throw new CannotRun("cannot make a temporary folder in " + absolute + "; " + remedy, e);
            }
        });
    }

    /** Throws {@link CannotRun} if a scratch folder is nearly full. A library fails there in ways that look like bugs. */
    public synchronized void requireRoom() {
        scratches.keySet().forEach(LocalHost::requireRoomIn);
    }

    private static void requireRoomIn(Path folder) {
        File disk = folder.toFile();
        // A file system that does not know its size reports zero.
        if (disk.getUsableSpace() < (long) LEAST_MEBIBYTES << 20 && disk.getTotalSpace() > 0) {
            throw new CannotRun("the disk of " + folder + " is full: scratch files need " + LEAST_MEBIBYTES
                    + " MiB; make room, or name another folder with TMPDIR, MPI_CONFORM_CACHE, --io-dir or --work-dir");
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new CannotRun("interrupted");
        }
    }

    @Override
    public Finished run(List<String> command, Map<String, String> environment, Duration limit) {
        return run(() -> start(command, environment, scratch(), MOST_OUTPUT), command.get(0), limit);
    }

    Finished run(Start start, String program, Duration limit) {
        try {
            ProcessTree tree = start.now();
            boolean inTime = tree.awaitEnd(limit);
            end(tree);
            return inTime
                    ? new Finished(tree.status(), tree.printed())
                    : new Finished(-1, program + " did not finish in " + limit.toSeconds() + " s");
        } catch (IOException e) {
            return new Finished(NOT_FOUND, String.valueOf(e.getMessage()));
        }
    }

    @Override
    public Connection launch(List<String> command, List<String> options, Map<String, String> environment, int ranks) {
        try {
            return new PipedProbe(this, newFolder(), command, options, environment, ranks);
        } catch (IOException e) {
            throw new CannotRun("cannot start " + command.get(0) + ": " + e.getMessage(), e);
        }
    }

    private synchronized Path newFolder() throws IOException {
        return Files.createDirectory(scratch().resolve(Integer.toString(++launches)));
    }

    ProcessTree start(List<String> command, Map<String, String> environment, Path temporary, int outputKept)
            throws IOException {
        Map<String, String> settings = new HashMap<>(environment);
        settings.put("TMPDIR", temporary.toString());
        return start(command, settings, temporary, outputKept, Duration.ZERO);
    }

    /** {@code folder} is that of the launch. {@code grace} is how long the process gets to end by itself when it is told to. */
    synchronized ProcessTree start(
            List<String> command, Map<String, String> environment, Path folder, int outputKept, Duration grace)
            throws IOException {
        checkOpen();
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(inherited);
        builder.environment().putAll(environment);

        ProcessTree tree = ProcessTree.start(builder, folder, outputKept, grace);
        running.add(tree);
        return tree;
    }

    void end(ProcessTree tree) {
        tree.kill();
        synchronized (this) {
            running.remove(tree);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        running.forEach(ProcessTree::kill);
        running.clear();
        adopted.forEach(Host::close);
        scratches.values().forEach(Folders::remove);
    }
}
