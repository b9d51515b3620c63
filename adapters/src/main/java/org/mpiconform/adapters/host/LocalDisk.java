package org.mpiconform.adapters.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The files of this machine. */
final class LocalDisk implements Disk {
    @Override
    public boolean exists(Path path) {
        return Files.exists(path);
    }

    @Override
    public List<Path> programsAmong(List<Path> files) {
        return files.stream()
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .toList();
    }

    @Override
    public List<Path> programsIn(List<Path> folders, String start) {
        Set<Path> seen = new HashSet<>();
        List<Path> found = new ArrayList<>();
        for (Path folder : folders) {
            try (Stream<Path> entries = Files.list(folder)) {
                // On most systems /bin is /usr/bin.
                if (seen.add(folder.toRealPath())) {
                    entries.filter(entry -> entry.getFileName().toString().startsWith(start))
                            .sorted()
                            .forEach(found::add);
                }
            } catch (IOException | UncheckedIOException unreadable) {
                // A search path may name folders that are not there.
            }
        }
        return programsAmong(found);
    }

    @Override
    public Optional<Path> link(Path path) {
        try {
            return Optional.of(Files.readSymbolicLink(path));
        } catch (IOException noLink) {
            return Optional.empty();
        }
    }

    @Override
    public void write(Path folder, Map<String, byte[]> files) throws IOException {
        Files.createDirectories(folder);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }

    @Override
    public List<String> lines(Path file) throws IOException {
        return Files.readAllLines(file);
    }
}
