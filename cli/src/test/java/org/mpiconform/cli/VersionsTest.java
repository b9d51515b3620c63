package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Machine;
import org.mpiconform.cli.needs.Needs;

/** Versions from conda-forge. */
@Tag("deep")
class VersionsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mpich@3.2.1",
                "mpich@3.3.2",
                "mpich@3.4.3",
                "mpich@4.1.2",
                "mpich@4.3.2",
                "mpich@5.0.2",
                "ompi@3.1.0",
                "ompi@3.1.3",
                "ompi@4.0.5",
                "ompi@4.1.6",
                "ompi@5.0.11",
                "mvapich@4.1",
                "impi@2021.17"
            })
    void theProbeBuildsAndRuns(String library) {
        Machine.THIS.require(library);
        Cli cli = new Cli(folder);

        assertThat(cli.run("--impl=" + library, cli.cases(Spread.CASES)).status())
                .isIn(0, 1);

        assertThat(text(cli.results().only("target"), "library")).contains(library.substring(library.indexOf('@') + 1));
        assertThat(cli.results().verdicts())
                .containsEntry("pairs", "disputed")
                .containsEntry("fortran-kind", "pass")
                .containsEntry("message", "pass")
                .containsEntry("file", "pass");
    }

    @Test
    @Needs(libraries = "mpich@5.0.2")
    void theFortranCompilerThatFitsIsFetchedUnlessTheUserNamesOne() {
        Cli cli = new Cli(folder);
        String cases = cli.cases("case c\ntype_size(INT)\ncase f08\nin f08: type_size(INT)");

        cli.run("--impl=mpich@5.0.2", cases).exits(0);
        assertThat(cli.results().verdicts()).containsEntry("f08", "pass");

        cli.with("MPICH_FC", "false").run("--impl=mpich@5.0.2", cases).exits(0);
        assertThat(cli.results().verdicts()).containsEntry("f08", "unsupported");
        cli.with("MPICH_CC", "false").run("--impl=mpich@5.0.2", cases).exits(3);
    }

    @Test
    @Needs(libraries = "mvapich@4.1")
    void condaForgeStandsInForAMissingLibraryAndIsThenCached() {
        Cli cli = new Cli(folder);
        String cases = cli.cases("case plain\ntype_size(INT)");

        assertThat(cli.run("--impl=mvapich", cases).exits(0).err())
                .contains("version 4.1 from conda-forge is used")
                .doesNotContain("warning");

        assertThat(cli.execute("list", "impls").out()).containsPattern("mvapich@4.1 +cached");
        cli.run("--impl=mvapich@4.1", "--offline", cases).exits(0);
    }
}
