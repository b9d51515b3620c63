package org.mpiconform.adapters.host;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The files that a launch keeps outside its temporary folder, and that stay when its processes are killed. */
final class Leftovers {
    private static final Path SHARED_MEMORY = Path.of("/dev/shm");

    /** Hydra writes the node's topology here, whatever {@code TMPDIR} says. */
    private static final String TOPOLOGY = "/tmp/hydra_hwloc_xmlfile_\\w+";

    private final Path folder;
    private final Set<Path> files = ConcurrentHashMap.newKeySet();

    /** If the launch has ranks, they list their segments of shared memory in {@code folder}. */
    Leftovers(Path folder) {
        this.folder = folder;
    }

    /** Notes the files that the processes hold open. */
    void addThoseOf(Collection<ProcessHandle> processes) {
        for (ProcessHandle process : processes) {
            try (DirectoryStream<Path> descriptors =
                    Files.newDirectoryStream(Path.of("/proc/" + process.pid() + "/fd"))) {
                descriptors.forEach(this::addIfTemporary);
            } catch (IOException | DirectoryIteratorException ended) {
                // It holds nothing open any more.
            }
        }
    }

    private void addIfTemporary(Path descriptor) {
        try {
            Path file = Files.readSymbolicLink(descriptor);
            if (file.toString().matches(TOPOLOGY)) {
                files.add(file);
            }
        } catch (IOException closed) {
            // The process has closed it meanwhile.
        }
    }

    private void addListedSegments() {
        try (DirectoryStream<Path> lists = Files.newDirectoryStream(folder, "out-segments.*")) {
            for (Path list : lists) {
                Files.readAllLines(list).stream()
                        .filter(name -> name.matches("[^/\0]+"))
                        .forEach(name -> files.add(SHARED_MEMORY.resolve(name)));
            }
        } catch (IOException | DirectoryIteratorException gone) {
            // The folder is removed only after its segments.
        }
    }

    void remove() {
        addListedSegments();
        files.forEach(file -> file.toFile().delete());
        files.clear();
    }
}
