package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a document goes. */
final class Destination {
    @Option(names = "--out", paramLabel = "FILE", description = "Write to this file. Default: standard output.")
    private @Nullable Path file;

    /** What follows the last full stop in the file's name, in lower case; blank if nothing does, or there is no file. */
    String ending() {
        String name = file == null ? "" : String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    void write(Surroundings surroundings, List<Path> inputs, String text) {
        if (file == null) {
            surroundings.out().print(text);
        } else {
            TextFiles.requireApart(file, inputs);
            TextFiles.replace(file, text);
        }
    }
}
