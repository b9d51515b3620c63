package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a document goes. */
final class Destination {
    @Option(names = "--out", paramLabel = "FILE", description = "Write to this file. Default: standard output.")
    private @Nullable Path file;

    void write(Surroundings surroundings, List<Path> inputs, String text) {
        if (file == null) {
            surroundings.out().print(text);
        } else {
            TextFiles.requireApart(file, inputs);
            TextFiles.replace(file, text);
        }
    }
}
