package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands that only look at a library, stopped while its compiler runs. */
@Timeout(120)
class StoppedLookupTest {
    @ParameterizedTest
    @ValueSource(strings = {"list impls", "explain INT --impl=mpich"})
    void aSignalLeavesNoTemporaryFiles(String command, @TempDir Path folder) throws Exception {
        Path mark = folder.resolve("compiling");
        RealLibrary.script(folder.resolve("bin/mpicc"), ": >'" + mark + "'; exec /bin/sleep 600");
        Cli cli = new Cli(folder).withoutMpi().with("PATH", folder.resolve("bin"));

        try (Spawned run = Spawned.start(cli, command.split(" "))) {
            run.await(() -> Files.exists(mark));
            run.process().destroy();

            assertThat(run.exits(3)).contains("interrupted");
        }
        assertThat(cli.subfolder("tmp")).isEmptyDirectory();
    }
}
