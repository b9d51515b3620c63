package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.cli.needs.Needs;

class StandardAbiTest {
    private static final String SUBARRAY = "case decoded\ntype_get_contents(subarray([2], [1], [0], C, INT))";

    @TempDir
    Path folder;

    private String reading(Cli cli, String target, String question) {
        return text(cli.results().on(target).only("profile"), "readings/" + question);
    }

    @Test
    @Needs(libraries = "mpich")
    void aLibraryWithoutItPassesNoneOfItsCases() {
        Cli cli = new Cli(folder);
        String cases = cli.cases("case abi\nabi_constant(INT)\ncase plain\ntype_size(INT)");

        cli.run("--impl=mpich", cases).exits(0);
        assertThat(cli.results().verdicts()).containsEntry("abi", "unsupported");
        assertThat(cli.run("--impl=mpich+abi", cases).exits(3).err()).contains("there is no mpicc_abi beside");
    }

    @Tag("deep")
    @Test
    @Needs(libraries = {"mpich@5.0.2", "impi@2021.17"})
    void librariesFollowDifferentTables() {
        Cli cli = new Cli(folder);

        cli.run("--impl=mpich@5.0.2+abi,impi@2021.17+abi", "--select=abi/*").exits(1);

        assertThat(cli.results().on("mpich@5.0.2+abi").verdicts().values()).containsOnly("pass", "disputed");
        assertThat(cli.results().on("impi@2021.17+abi").verdicts())
                .as("the header is not Intel's")
                .containsEntry("abi/constants/c-types", "unsupported");
        assertThat(reading(cli, "mpich@5.0.2+abi", "abi-error-handlers")).isEqualTo("annex");
        assertThat(reading(cli, "impi@2021.17+abi", "abi-error-handlers")).isEqualTo("chapter");
        assertThat(cli.execute("evidence", "abi-error-handlers", cli.out().toString())
                        .exits(0)
                        .out())
                .contains("§20.5", "§A.1.1", "MPI_File_get_errhandler");

        String file = text(cli.results().on("impi@2021.17+abi").only("target"), "setup/env.LD_PRELOAD");
        cli.run("--abi-library=" + file, cli.cases(SUBARRAY));
        assertThat(text(cli.results().only("target"), "library")).startsWith("Intel");
    }

    @Tag("deep")
    @Test
    @Needs(programs = "apt-get")
    void debiansUnstableSuiteHasItToo() {
        Cli cli = new Cli(folder);

        cli.run("--impl=ompi@unstable+abi", cli.cases("case int\nabi_constant(INT)"))
                .exits(0);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("int", "pass"));
    }
}
