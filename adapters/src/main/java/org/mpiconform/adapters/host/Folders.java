package org.mpiconform.adapters.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Removes folders that this program made. */
public final class Folders {
    private static final int ATTEMPTS = 3;

    private Folders() {}

    /** Tries more than once, since a process that is just ending may still add or remove files. Follows no link. */
    public static void remove(Path folder) {
        for (int attempt = 0; attempt < ATTEMPTS && Files.exists(folder, LinkOption.NOFOLLOW_LINKS); attempt++) {
            try (Stream<Path> inside = Files.walk(folder)) {
                for (Path path : inside.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(path);
                }
            } catch (IOException | UncheckedIOException changing) {
                Thread.onSpinWait();
            }
        }
    }
}
