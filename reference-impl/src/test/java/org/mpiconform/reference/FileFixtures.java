package org.mpiconform.reference;

import static org.mpiconform.reference.Fixtures.intsOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Files that several tests share. */
final class FileFixtures {
    private FileFixtures() {}

    /** Runs one rank on a file with the given contents, and returns the contents afterwards. */
    static byte[] onFile(Path directory, int amode, byte[] contents, Consumer<MpiFile> program) throws IOException {
        Path path = Files.write(directory.resolve("data"), contents);
        World.run(1, comm -> {
            MpiFile file = MpiFile.open(comm, path, amode);
            program.accept(file);
            file.close();
        });
        return Files.readAllBytes(path);
    }

    static byte[] zeros(int size) {
        return new byte[size];
    }

    static int[] intsIn(byte[] contents) {
        return intsOf(Block.wrap(contents));
    }
}
