package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Machine;

/** This project's own gate: a change in what it says about a library must be accepted with {@code tools/baselines}. */
class ShippedBaselinesTest {
    @ParameterizedTest
    @ValueSource(strings = {"mpich", "ompi"})
    void debiansLibrariesAreAsTheirBaselinesSay(String library) throws IOException {
        WholeRun run = WholeRun.on(library);
        if (!Files.readString(WholeRun.baseline(library))
                .contains("\nlibrary " + run.target().tested().library() + ",")) {
            Machine.THIS.lacks("Debian 12's version of " + library + ", which the baseline describes");
        }
        assertThat(run.ended().exits(Exit.OK).out()).contains("The gate passes").doesNotContain("has not seen");
    }

    @Tag("deep")
    @ParameterizedTest
    @ValueSource(strings = {"mpich@5.0.2", "ompi@5.0.11"})
    void soAreTheCurrentReleases(String library) throws IOException {
        debiansLibrariesAreAsTheirBaselinesSay(library);
    }
}
