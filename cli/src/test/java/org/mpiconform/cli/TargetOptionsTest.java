package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the options for libraries do on a machine that has no library, no engine and no conda. */
class TargetOptionsTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder).withoutMpi().with("MPI_CONFORM_CACHE", folder.resolve("cache"));
    }

    private Cli.Ended run(String options) {
        return cli.run((options + ";" + cli.cases("case plain\n  type_size(INT)\n")).split(";"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --impl=mpich;--launcher=srun {exe}                   | needs {np}
            --impl=mpich;--launcher=srun {exe} -n {np}           | {exe} must be the last word
            --impl=mpich;--launcher=                             | --launcher is empty
            --impl=mpich;--cflags=-I'x                           | is not closed
            --impl=mpich;--work-dir=absent                       | there is no such folder
            --impl=mpich;--container;--launcher=srun -n {np}     | one or the other
            --impl=mpich@5.0.2;--container                       | versions come from conda-forge
            --impl=ompi-java;--container                         | this machine's Java
            --impl=ompi-java;--launcher=srun -n {np}             | this machine's Java
            --container;--prefix=/opt                            | inside your own --image
            --image=a;--base-image=b                             | not both
            --impl=java;--image=a                                | only the built-in one
            --container;--container-memory=lots                  | such as 512m or 8g
            --config=absent.toml                                 | absent.toml: cannot read it
            --jobs=0                                             | --jobs must be
            """)
    void whatCannotBeMeantIsRefused(String options, String cause) {
        assertThat(run(options).exits(2).err()).contains(cause);
    }

    @Test
    void quotesKeepSpacesAndNothingIsExpanded() {
        assertThat(Words.of("flags", " -I'a b' \"$HOME\"  '' *;`x` ")).containsExactly("-Ia b", "$HOME", "", "*;`x`");
    }

    @Test
    void withoutAnEngineOneSentenceSaysSo() {
        assertThat(run("--container;--impl=mpich").exits(3).err())
                .contains("no container engine")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpich", "mpich@5.0.2"})
    void offlineForbidsGettingALibrary(String name) {
        assertThat(run("--offline;--impl=" + name).exits(3).err()).contains("--offline forbids");
    }

    @Test
    void aTargetThatFailsBesideOthersDoesNotLoseTheirResults() {
        run("--jobs=3;--impl=mpich,java,ompi@5.0.11").exits(3);

        assertThat(cli.results().on("java").verdicts()).isEqualTo(Map.of("plain", "pass"));
        assertThat(text(cli.results().only("end"), "cases")).isEqualTo("1");
    }

    @Test
    void theListSaysWhyALibraryCannotRun() {
        assertThat(cli.execute("list", "impls").exits(0).out())
                .containsPattern("(?m)^mpich +not installed .*apt-get install mpich")
                .containsPattern("(?m)^ompi@VERSION +cannot run .*micromamba")
                .containsPattern("(?m)^--container +cannot run +no container engine");
    }

    @Test
    void aRunWithoutContainersLoadsNoneOfTheirClasses() throws Exception {
        cli.with("JAVA_TOOL_OPTIONS", "-verbose:class");

        try (Spawned run = Spawned.start(cli, "run", "--out=" + cli.out(), cli.cases("case plain\ntype_size(INT)"))) {
            assertThat(run.exits(0)
                            .lines()
                            .filter(line -> line.contains("[class,load]"))
                            .map(line -> line.replaceFirst(" source:.*", "")))
                    .anyMatch(line -> line.endsWith("RunCommand"))
                    .noneMatch(line -> line.contains("containers.") || line.contains("dockerjava"));
        }
    }

    @Test
    void aCacheInWhichNoFetchedLibraryWouldWorkIsRefusedFirst() {
        cli.with("MPI_CONFORM_CACHE", folder.resolve("my cache"));

        assertThat(run("--impl=mpich@5.0.2").exits(3).err()).contains("a space or a colon in its name");
    }

    @Test
    void completionKnowsCommandsAndOptions() {
        assertThat(cli.execute("completion").exits(0).out()).contains("complete -F", "bundle", "--launcher");
    }
}
