package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The shared memory that {@code unruly.c} maps: a segment that is older than the run, and one that each rank makes. */
final class Segments implements AutoCloseable {
    private final Path older = Files.createTempFile(Path.of("/dev/shm"), "unruly", ".segment");

    Segments() throws IOException {}

    String setting() {
        return "UNRULY_SEGMENT=" + older;
    }

    void assertOnlyTheOlderOneIsLeft() throws IOException {
        assertThat(all()).containsExactly(older);
    }

    private List<Path> all() throws IOException {
        try (Stream<Path> files = Files.list(older.getParent())) {
            return files.filter(file -> file.toString().startsWith(older.toString()))
                    .toList();
        }
    }

    @Override
    public void close() throws IOException {
        for (Path segment : all()) {
            Files.delete(segment);
        }
    }
}
