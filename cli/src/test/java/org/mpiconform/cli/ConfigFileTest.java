package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.library.CBuild;
import org.mpiconform.adapters.library.Sourcing;

class ConfigFileTest {
    private static final Path SAMPLE = Path.of("src/test/resources/format-1/mpi-conform.toml");
    private static final String PLAIN = "case plain\n  type_size(INT)\n";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder).withoutMpi();
    }

    private String config(String text) throws IOException {
        return "--config=" + Files.writeString(folder.resolve("my.toml"), text);
    }

    @Test
    void theSampleOfFormatOneIsRead() {
        Path here = SAMPLE.toAbsolutePath().getParent();
        Map<String, TargetDescription> targets = ConfigFile.read(SAMPLE);

        assertThat(targets.keySet()).containsExactly("reference", "debug", "ompi-5.0", "boxed");
        TargetRequest debug = targets.get("debug").request("debug", false);
        assertThat(debug.build())
                .isEqualTo(new CBuild(
                        List.of(here + "/build/install/bin/mpicc"),
                        List.of("-g", "-DWHERE=" + here + "/a b"),
                        List.of("-lm"),
                        Optional.empty()));
        assertThat(debug.launcher().orElseThrow().words())
                .containsExactly(here + "/build/install/bin/mpiexec", "-n", "{np}", "{exe}");
        assertThat(debug.settings()).isEqualTo(Map.of("UCX_TLS", "self,sm", "LEVEL", "2"));
        TargetRequest version = targets.get("ompi-5.0").request("ompi-5.0", false);
        assertThat(version.version()).contains("5.0.11");
        assertThat(version.wantsRomio()).isTrue();
        assertThat(version.sourcing().container()).isFalse();
        assertThat(targets.get("boxed").request("boxed", false).sourcing())
                .isEqualTo(new Sourcing(true, Optional.empty(), Optional.of("ubuntu:24.04"), 2L << 30, false));
    }

    @Test
    void withoutImplEveryTargetOfTheFileRuns() throws IOException {
        String file =
                config("\uFEFFformat = 1\r\n[targets.one]\r\nimpl = 'java'\r\n[targets.two]\r\nimpl = 'java'\r\n");

        cli.run(file, cli.cases(PLAIN)).exits(0);
        assertThat(cli.results().all("target"))
                .extracting(each -> text(each, "target"))
                .containsExactly("one", "two");

        cli.run(file, "--impl=two,java", cli.cases(PLAIN)).exits(0);
        assertThat(cli.results().all("target"))
                .extracting(each -> text(each, "target"))
                .containsExactly("two", "java");
    }

    @Test
    void theCommandLineOverridesTheFile() throws IOException {
        String file = config("format = 1\n[targets.mine]\nprefix = 'build'\n");

        assertThat(cli.run(file, cli.cases(PLAIN)).exits(3).err())
                .contains(folder.resolve("build/bin/mpicc").toString());
        assertThat(cli.run(file, "--impl=mine", "--mpicc=other-mpicc", cli.cases(PLAIN))
                        .exits(3)
                        .err())
                .contains("wrapper other-mpicc");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [targets.a]                                     | my.toml: the file must start with 'format = 1'
            format = 2                                      | my.toml:1:1: this version of mpi-conform reads format 1, not 2
            format = 1                                      | there is no target
            format = 1;[targets.a];cflag = '-g'             | my.toml:3:1: unknown key cflag; did you mean cflags?
            format = 1;[targets.a];container = 'yes'        | my.toml:3:1: container must be true or false
            format = 1;[targets.a];libs = [1]               | libs must be a string or a list of strings
            format = 1;[targets.a];env = 'A=1'              | env must be a table
            format = 1;[targets.a];impl = mpich             | my.toml:3:8:
            format = 1;[targets.a];cflags = '-I"x'          | my.toml:3:1: a " is not closed
            format = 1;[targets.a];impl = 'mpcih'           | did you mean mpich?
            format = 1;[targets.mpich];launcher = 'srun'    | the target mpich of
            """)
    void aMistakeGetsItsPlaceAndCause(String lines, String cause) throws IOException {
        assertThat(cli.run(config(lines.replace(';', '\n')), cli.cases(PLAIN))
                        .exits(2)
                        .err())
                .contains(cause);
    }
}
