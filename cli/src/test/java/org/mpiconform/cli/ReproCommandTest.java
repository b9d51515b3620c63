package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Sample;

/** The options and exit codes of {@code repro}. */
class ReproCommandTest {
    private Cli cli;

    @BeforeEach
    void start(@TempDir Path folder) {
        cli = new Cli(folder);
    }

    @Test
    void theProgramForACaseIsPrinted() {
        assertThat(cli.execute("repro", "status/pair-type").exits(0).out()).contains("MPI_Get_elements");
    }

    @Test
    void aRefusalIsBadInputAndPrintsNoProgram() {
        Cli.Ended ended = cli.execute("repro", cli.cases("case a\nerroneous\ncontiguous(-1, INT)"))
                .exits(Exit.BAD_INPUT);

        assertThat(ended.err()).contains("it is erroneous");
        assertThat(ended.out()).isEmpty();
    }

    @Test
    void aFindingIsSoughtOnTheTargetThatIsNamed() {
        String finding = "pack-size-5b1a9a25";

        assertThat(cli.execute("repro", finding, Sample.RESULTS, "--target", "ompi")
                        .exits(0)
                        .out())
                .contains("pack.size.overflow");
        assertThat(cli.execute("repro", finding, Sample.RESULTS, "--target", "other")
                        .exits(Exit.BAD_INPUT)
                        .err())
                .contains("ompi");
    }
}
