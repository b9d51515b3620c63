package org.mpiconform.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.FileTrouble;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.json.ResultsReader;

/** Writes files so that a failure leaves the old contents as they were. */
final class TextFiles {
    private TextFiles() {}

    static void replace(Path path, String text) {
        if (Files.isDirectory(path)) {
            throw new BadInput(path + ": this is a folder; name a file");
        }
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try {
            if (Files.isRegularFile(path)) {
                replaceExisting(path.toRealPath(), bytes);
            } else {
                Path folder = path.toAbsolutePath().resolveSibling("");
                if (!Files.isDirectory(folder)) {
                    Files.createDirectories(folder);
                }
                Files.write(path, bytes);
            }
        } catch (IOException e) {
            throw new ResultsFile.Unwritable(path, FileTrouble.describe(e));
        }
    }

    static void remove(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw new ResultsFile.Unwritable(path, FileTrouble.describe(e));
        }
    }

    private static void replaceExisting(Path file, byte[] bytes) throws IOException {
        Path draft = Files.createTempFile(file.getParent(), ".mpi-conform", "");
        try {
            Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
            Files.write(draft, bytes);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Refuses to let an output take the place of an input, which is a file or the folder of a results file. */
    static void requireApart(Path output, List<Path> inputs) {
        for (Path input : inputs) {
            try {
                Path file = ResultsReader.fileOf(input);
                if (Files.exists(output) && Files.exists(file) && Files.isSameFile(output, file)) {
                    throw new BadInput(output + " is being read, and would be overwritten; choose another --out");
                }
            } catch (IOException e) {
                throw new BadInput(input + ": cannot read it: " + FileTrouble.describe(e));
            }
        }
    }
}
