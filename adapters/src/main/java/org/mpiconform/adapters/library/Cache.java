package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Folders;

/**
 * The folder where fetched libraries and compiled probes are kept between runs. Several runs may share it, also on a file
 * system without locks: each fills a hidden folder of its own, and the entry is a link to the first that is complete.
 * The folder is not renamed, since a fetched library knows its own path.
 */
public record Cache(Path root) {
    /** Work that fills a folder. */
    interface Filling {
        void fill(Path folder) throws IOException;
    }

    private static final String COMPLETE = ".complete";
    private static final int DIGEST_LENGTH = 20;

    /** Threads that want the same entry do the work once. */
    private static final Map<Path, Object> TURNS = new ConcurrentHashMap<>();

    public static Cache of(Map<String, String> environment) {
        String chosen = environment.getOrDefault("MPI_CONFORM_CACHE", "");
        String caches = environment.getOrDefault("XDG_CACHE_HOME", "");
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        Path usual = (caches.isEmpty() ? home.resolve(".cache") : Path.of(caches)).resolve("mpi-conform");
        return new Cache((chosen.isEmpty() ? usual : Path.of(chosen)).toAbsolutePath());
    }

    /** A name for an entry that is made from these. */
    static String digest(Collection<byte[]> inputs) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            inputs.forEach(digest::update);
            return HexFormat.of().formatHex(digest.digest()).substring(0, DIGEST_LENGTH);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The names of the complete entries in one of its folders. */
    List<String> entriesIn(String folder) {
        try (Stream<Path> entries = Files.list(root.resolve(folder))) {
            return entries.filter(entry -> Files.exists(entry.resolve(COMPLETE)))
                    .map(entry -> entry.getFileName().toString())
                    .filter(name -> !name.startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    /** The entry of that name, which is made first if it is not complete. What is left of a failed attempt is removed. */
    Path entry(String name, Filling filling) {
        Path folder = root.resolve(name);
        synchronized (TURNS.computeIfAbsent(folder, f -> new Object())) {
            try {
                if (!isComplete(folder)) {
                    fill(folder, filling);
                }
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

    private static boolean isComplete(Path entry) {
        return Files.exists(entry.resolve(COMPLETE));
    }

    private static void fill(Path entry, Filling filling) throws IOException {
        Files.createDirectories(entry.getParent());
        Path draft = entry.resolveSibling(
                "." + entry.getFileName() + "-" + UUID.randomUUID().toString().substring(0, 8));
        boolean linked = false;
        try {
            filling.fill(draft);
            Files.createFile(draft.resolve(COMPLETE));
            linked = link(entry, draft);
        } finally {
            if (!linked) {
                Folders.remove(draft);
            }
        }
    }

    /** Returns false if another run was quicker. */
    private static boolean link(Path entry, Path draft) throws IOException {
        if (Files.exists(entry, LinkOption.NOFOLLOW_LINKS) && !isComplete(entry)) {
            Folders.remove(entry);
        }
        try {
            Files.createSymbolicLink(entry, draft.getFileName());
            return true;
        } catch (FileAlreadyExistsException e) {
            if (!isComplete(entry)) {
                throw e;
            }
            return false;
        }
    }
}
