package org.mpiconform.adapters.host;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The files of a host, which need not be those of this process. */
public interface Disk {
    boolean exists(Path path);

    /** Those of the files that can be run, in the same order. */
    List<Path> programsAmong(List<Path> files);

    /** The programs in the folders whose names start so: folder by folder, by name, and each folder once. */
    List<Path> programsIn(List<Path> folders, String start);

    /** What a symbolic link holds; empty for any other file. */
    Optional<Path> link(Path path);

    /** Makes the folder if need be, and writes the files of these names into it. */
    void write(Path folder, Map<String, byte[]> files) throws IOException;

    List<String> lines(Path file) throws IOException;

    default boolean isProgram(Path file) {
        return !programsAmong(List.of(file)).isEmpty();
    }

    default Path writeLines(Path file, List<String> lines) throws IOException {
        String text = lines.stream().map(line -> line + "\n").collect(Collectors.joining());
        write(file.resolveSibling(""), Map.of(file.getFileName().toString(), text.getBytes(StandardCharsets.UTF_8)));
        return file;
    }
}
