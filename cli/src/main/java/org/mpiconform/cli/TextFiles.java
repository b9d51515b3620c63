package org.mpiconform.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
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

    /** The first bytes of a file, as text. */
    static String start(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(Byte.MAX_VALUE), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new BadInput(file + ": cannot read it: " + FileTrouble.describe(e));
        }
    }

    /** Refuses to let a file be replaced unless it starts as ours do. */
    static void requireOwn(Path file, String heading) {
        if (Files.exists(file) && !start(file).startsWith(heading)) {
            throw new BadInput(
                    file + " was not written by mpi-conform, and would be lost; move it, or choose another --out");
        }
    }

    /** Makes a folder, or removes some files from the one that is there. */
    static void clear(Path folder, Predicate<Path> stale) {
        try (Stream<Path> files = Files.list(Files.createDirectories(folder))) {
            files.filter(stale).forEach(TextFiles::remove);
        } catch (IOException e) {
            throw new ResultsFile.Unwritable(folder, FileTrouble.describe(e));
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
