package org.mpiconform.cli.needs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineTest {
    @TempDir
    Path bin;

    @Test
    void saysWhatIsMissing() {
        Machine bare = new Machine(Map.of("PATH", bin.toString()));

        assertThat(bare.reasonToSkip(List.of("java", "ompi+romio"), List.of("flang|flang-new")))
                .hasValue("this machine lacks the library ompi, the program flang or flang-new");
    }

    @Test
    void oneOfSeveralProgramsIsEnough() throws IOException {
        Files.createFile(bin.resolve("flang-new")).toFile().setExecutable(true);

        assertThat(new Machine(Map.of("PATH", bin.toString())).reasonToSkip(List.of(), List.of("flang|flang-new")))
                .isEmpty();
    }

    @Test
    void underCiWhatIsMissingFailsTheTest() {
        Machine ci = new Machine(Map.of("PATH", bin.toString(), "CI", "true"));

        assertThatThrownBy(() -> ci.require("mpich"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("lacks the library mpich");
    }
}
