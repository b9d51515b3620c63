package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Needs;

/** The user's settings decide what is tested, and the results say what they were. */
@Needs(libraries = "ompi")
@Timeout(300)
class SettingsTest {
    private static final String MESSAGE = "case message\n  ranks 2\n  sendrecv(2, INT, 2, INT)\n";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    private String setup(String key) {
        return text(cli.results().only("target"), "setup/" + key);
    }

    private void inHome(String parameters) throws IOException {
        Files.writeString(cli.subfolder("home/.openmpi").resolve("mca-params.conf"), parameters);
        cli.with("HOME", folder.resolve("home"));
    }

    /** Without a network card, Open MPI takes UCX only if it is told that any device will do; and then it prefers it. */
    @ParameterizedTest
    @ValueSource(strings = {"pml = ucx", "pml = ^cm"})
    void theLayerForMessagesIsTheOneThatTheUsersProgramsGet(String choice) throws IOException {
        inHome(choice + "\npml_ucx_tls = any\npml_ucx_devices = any\n");

        Cli.Ended run = cli.run("--impl=ompi", "--verbose", cli.cases(MESSAGE)).exits(0);

        assertThat(run.out()).containsPattern("== ompi: Open MPI v[\\d.]+, transport ucx, I/O layer ompio, judged as");
        assertThat(setup("mca.pml")).isEqualTo(choice.substring("pml = ".length()));
        assertThat(setup("env.OMPI_MCA_pml")).isEqualTo("ucx");
        assertThat(cli.out().resolve("report.md")).content().contains("| ucx | ompio | 1 |");
    }

    @Test
    void noDefaultOutranksAFileThatTheEnvironmentNames() throws IOException {
        Path file = Files.writeString(
                folder.resolve("site.conf"), "pml = ob1\nbtl = self,tcp\nmpi_yield_when_idle = 0\nio = ^ompio\n");

        cli.run("--impl=ompi", "--env=OMPI_MCA_mca_base_param_files=" + file, cli.cases(MESSAGE))
                .exits(0);

        assertThat(setup("transport")).isEqualTo("ob1/tcp");
        assertThat(setup("io")).isEqualTo("romio");
        assertThat(setup("env.OMPI_MCA_btl_tcp_if_include")).startsWith("lo");
        assertThat(cli.results().only("target").path("setup").propertyNames())
                .contains("mca.btl", "mca.mpi_yield_when_idle")
                .doesNotContain("env.OMPI_MCA_btl", "env.OMPI_MCA_mpi_yield_when_idle");
    }

    @Test
    void inheritedSettingsAreRecordedAndSecretsAreNot() throws IOException {
        cli.with("OMPI_MCA_io_ompio_cycle_buffer_size", "4096")
                .with("UCX_AUTH_TOKEN", "hunter2")
                .with("OMPI_LIST", "A=1;AWS_SECRET_ACCESS_KEY=hunter2")
                .with("UNRELATED", "hunter2");

        cli.run("--impl=ompi", "--env", "MY_PASSWORD=hunter2", "--env=API_KEY=hunter2", cli.cases(MESSAGE))
                .exits(0);

        assertThat(setup("inherited.OMPI_MCA_io_ompio_cycle_buffer_size")).isEqualTo("4096");
        assertThat(setup("inherited.UCX_AUTH_TOKEN")).isEqualTo("(hidden)");
        assertThat(setup("transport")).matches("ob1/(vader|sm)");
        assertThat(setup("nodes")).isEqualTo("1");
        Stream.of("results.jsonl", "report.md", "report.html")
                .forEach(name -> assertThat(cli.out().resolve(name)).content().doesNotContain("hunter2", "UNRELATED"));
    }
}
