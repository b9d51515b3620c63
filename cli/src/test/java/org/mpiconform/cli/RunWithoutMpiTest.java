package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RunWithoutMpiTest {
    private static final String PLAIN = "case plain\n  type_size(INT) => 4\n";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder).withoutMpi();
    }

    @Test
    void withACaseFileOnlyItsCasesRun() {
        cli.run(cli.cases(PLAIN + """
                case pairs
                  get_elements(sendrecv(2, DOUBLE_INT, 2, DOUBLE_INT), DOUBLE_INT)
                case negative
                  erroneous
                  contiguous(-1, INT)
                """)).exits(0);

        Results results = cli.results();
        assertThat(results.verdicts())
                .isEqualTo(Map.of("plain", "pass", "pairs", "disputed", "negative", "unspecified"));
        assertThat(results.records())
                .extracting(each -> text(each, "kind"))
                .startsWith("run", "target")
                .endsWith("end");
    }

    @Test
    void aCommentMovesTheLineOfAnObservationButNotItsStep() {
        cli.run(cli.cases(PLAIN)).exits(0);
        JsonNode before = cli.results().observation("plain", "pass");

        cli.run(cli.cases("# A comment.\n" + PLAIN)).exits(0);
        JsonNode after = cli.results().observation("plain", "pass");

        assertThat(text(before, "line")).isEqualTo("2");
        assertThat(text(after, "line")).isEqualTo("3");
        assertThat(text(after, "step")).isEqualTo(text(before, "step")).isEqualTo("1");
    }

    @ParameterizedTest
    @CsvSource({"3.1, unsupported, 3", "4.0, pass, 0", "MPI-5, pass, 0"})
    void aCallOfALaterEditionIsUnsupported(String edition, String verdict, int status) {
        cli.run("--edition", edition, cli.cases("case large\ntype_size_c(INT)")).exits(status);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("large", verdict));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            type_size(FLAOT)                  | 2:13 | unknown type FLAOT; did you mean FLOAT?
            type_sise(INT)                    | 2:3  | unknown call type_sise; did you mean type_size?
            type_size(vector(2, 1, INT))      | 2:13 | expected vector(count, blocklength, stride, oldtype)
            type_size(contiguous(2, INT)      | 2:12 | this '(' is not closed
            type_size(INT) => 5               | 2:3  | the case states 5 for size, but the model gives 4
            type_size(contiguous(-1, INT))    | 2:3  | add the line 'erroneous'
            """)
    void aMalformedCaseGetsItsPlaceAndCause(String statement, String place, String cause) {
        String file = cli.cases("case bad\n  " + statement + "\n");

        Cli.Ended run = cli.run(file).exits(2);

        assertThat(run.err())
                .startsWith(file + ":" + place + ": ")
                .contains(cause)
                .hasLineCount(1);
        assertThat(run.out()).isEmpty();
        assertThat(cli.out()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --impl=mpcih              | did you mean mpich?
            --impl=mpich@../x         | unknown library
            --select=nothing/*        | matches no case
            --edition=2.2             | expected 3.1, 4.0, 4.1 or 5.0
            --timeout=0               | --timeout must lie between
            --env=1A=b                | not the name of an environment variable
            --prefix=a --mpicc=b      | either --prefix or --mpicc
            --impl=a,b --prefix=c     | describe one library
            --imple=java              | --impl
            absent.mpic               | absent.mpic: cannot read it
            """)
    void badUsageIsExplained(String options, String cause) {
        Cli.Ended run = cli.run(withCases(options)).exits(2);

        assertThat(run.err()).contains(cause).doesNotContain("\tat ");
    }

    private String[] withCases(String options) {
        String[] arguments = (options + " FILE").split(" ");
        arguments[arguments.length - 1] = cli.cases(PLAIN);
        return arguments;
    }

    @Test
    void aRunOfNoCasesDoesNotSucceed() {
        assertThat(cli.run(cli.cases("# Nothing yet.\n")).exits(2).err()).contains("no case");
    }

    @ParameterizedTest
    @CsvSource({
        "--impl=mpich, sudo apt-get install mpich libmpich-dev",
        "--impl=ompi, sudo apt-get install openmpi-bin libopenmpi-dev",
        "--impl=mpich@5.0.2, micromamba",
        "--mpicc=my-mpicc, there is no compiler wrapper my-mpicc"
    })
    void aMissingLibraryMakesTheRunIncompleteAndGetsItsRemedy(String option, String remedy) {
        cli.with("MPI_CONFORM_CACHE", folder.resolve("cache"));

        assertThat(cli.run(withCases(option)).exits(3).err()).contains(remedy);
        assertThat(cli.subfolder("tmp")).isEmptyDirectory();
    }

    @Test
    void aWrapperWithoutACompilerGetsTheCommandThatInstallsOne() throws IOException {
        RealLibrary.script(folder.resolve("bin/mpicc"), "exec gcc \"$@\"");

        assertThat(cli.run("--prefix=" + folder, cli.cases(PLAIN)).exits(3).err())
                .contains("sudo apt-get install gcc");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--impl=mpich", "--impl=mpcih", "--select=nothing", "absent.mpic"})
    void earlierResultsSurviveARunThatFailsToStart(String option) throws IOException {
        cli.run(cli.cases(PLAIN)).exits(0);
        String earlier = Files.readString(cli.resultsFile());

        assertThat(cli.run(withCases(option)).status()).isIn(2, 3);

        assertThat(cli.resultsFile()).hasContent(earlier);
    }

    @Test
    void aFileInPlaceOfTheResultsFolderIsLeftAlone() throws IOException {
        Files.writeString(cli.out(), "mine");

        assertThat(cli.run(cli.cases(PLAIN)).exits(2).err()).contains("is not a folder");
        assertThat(cli.out()).hasContent("mine");
    }
}
