package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Folders;

/** The folder where fetched libraries and compiled probes are kept between runs. Several runs may share it. */
public record Cache(Path root) {
    /** Work that fills a folder. */
    interface Filling {
        void fill(Path folder) throws IOException;
    }

    private static final String COMPLETE = ".complete";

    /** File locks belong to the process, so its threads take turns among themselves first. */
    private static final Map<Path, Object> TURNS = new ConcurrentHashMap<>();

    public static Cache of(Map<String, String> environment) {
        String chosen = environment.getOrDefault("MPI_CONFORM_CACHE", "");
        String caches = environment.getOrDefault("XDG_CACHE_HOME", "");
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        Path usual = (caches.isEmpty() ? home.resolve(".cache") : Path.of(caches)).resolve("mpi-conform");
        return new Cache((chosen.isEmpty() ? usual : Path.of(chosen)).toAbsolutePath());
    }

    /** The names of the complete entries in one of its folders. */
    List<String> entriesIn(String folder) {
        try (Stream<Path> entries = Files.list(root.resolve(folder))) {
            return entries.filter(entry -> Files.exists(entry.resolve(COMPLETE)))
                    .map(entry -> entry.getFileName().toString())
                    .sorted()
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    /** The entry of that name, which is made first if it is not complete. What is left of a failed attempt is removed. */
    Path entry(String name, Filling filling) {
        Path folder = root.resolve(name);
        if (Files.exists(folder.resolve(COMPLETE))) {
            return folder;
        }
        synchronized (TURNS.computeIfAbsent(folder, f -> new Object())) {
            try {
                Files.createDirectories(folder.getParent());
                fillLocked(folder, filling);
                return folder;
            } catch (IOException e) {
                throw new CannotRun(
                        "cannot write to the cache " + root + " ("
                                + e.getClass().getSimpleName() + ": " + e.getMessage()
                                + "); set MPI_CONFORM_CACHE to a writable folder",
                        e);
            }
        }
    }

    private static void fillLocked(Path folder, Filling filling) throws IOException {
        try (FileChannel lock = FileChannel.open(
                folder.resolveSibling(folder.getFileName() + ".lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE)) {
            lock.lock();
            try {
                if (!Files.exists(folder.resolve(COMPLETE))) {
                    Folders.remove(folder);
                    filling.fill(folder);
                    Files.createFile(folder.resolve(COMPLETE));
                }
            } finally {
                if (!Files.exists(folder.resolve(COMPLETE))) {
                    Folders.remove(folder);
                }
            }
        }
    }
}
