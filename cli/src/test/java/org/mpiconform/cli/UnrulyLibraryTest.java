package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real libraries that misbehave as processes, as {@code unruly.c} makes them. Each run must leave nothing behind. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
@Timeout(120)
class UnrulyLibraryTest {
    private static final String CASES = """
            case before
              ranks RANKS
              type_size(INT)
            case vector
              ranks RANKS
              type_size(vector(2, 1, 2, INT))
              sendrecv(1, INT, 1, INT)
            case after
              ranks RANKS
              sendrecv(2, INT, 2, INT)
            """;

    @TempDir
    Path folder;

    private Cli cli;
    private Segments segments;

    @BeforeEach
    void start() throws Exception {
        cli = new Cli(folder);
        segments = new Segments();
    }

    @AfterEach
    void end() throws Exception {
        segments.close();
    }

    private Cli.Ended run(String library, String behaviour, int ranks, String... options) throws Exception {
        return run(library, behaviour, CASES.replace("RANKS", Integer.toString(ranks)), options);
    }

    private Cli.Ended run(String library, String behaviour, String cases, String... options) throws Exception {
        String shim = RealLibrary.named(library, folder).unruly(folder);
        List<String> arguments = new ArrayList<>(
                List.of("--impl=" + library, "--env=" + shim, "--env=UNRULY=" + behaviour, cli.cases(cases)));
        arguments.add("--env=" + segments.setting());
        arguments.addAll(List.of(options));
        Cli.Ended ended = cli.run(arguments.toArray(String[]::new));
        Strays.awaitNone(folder);
        assertThat(cli.subfolder("tmp")).isEmptyDirectory();
        segments.assertOnlyTheOlderOneIsLeft();
        assertThat(ended.err()).doesNotContain("internal error", "Exception");
        return ended;
    }

    private void assertVectorAloneIs(String verdict) {
        assertThat(cli.results().verdicts()).isEqualTo(Map.of("before", "pass", "vector", verdict, "after", "pass"));
    }

    @ParameterizedTest(name = "{1} on {0} with {2}")
    @CsvSource({"mpich, finalize, 2", "ompi, finalize, 1"})
    void aHangAtTheEndIsOneViolation(String library, String behaviour, int ranks) throws Exception {
        run(library, behaviour, ranks, "--timeout=1").exits(1);

        assertThat(cli.results().verdicts())
                .isEqualTo(Map.of(
                        "before",
                        "pass",
                        "vector",
                        "pass",
                        "after",
                        "pass",
                        "mpi-conform/finalize/1-rank",
                        "violation"));
    }

    @ParameterizedTest(name = "{1} on {0} with {2}")
    @CsvSource({"mpich, noise, 1", "ompi, noise, 2"})
    void megabytesOfNoiseChangeNoVerdict(String library, String behaviour, int ranks) throws Exception {
        // On a busy machine the launcher alone takes longer than the usual limit to pass it on.
        Cli.Ended run = run(library, behaviour, ranks, "--timeout=30").exits(0);

        assertVectorAloneIs("pass");
        assertThat(run.out() + run.err()).hasSizeLessThan(2000);
    }

    @ParameterizedTest(name = "{1} on {0} with {2}")
    @CsvSource({
        "mpich, abort, 1",
        "ompi, abort, 2",
        "mpich, mpi-abort, 2",
        "ompi, mpi-abort, 1",
        "mpich, exit, 2",
        "mpich, divide, 1",
        "ompi, divide, 1",
        "mpich, divide, 2",
        "mpich, kill, 1",
        "ompi, kill, 2"
    })
    void aLibraryThatEndsTheProgramIsBlamedInThatCall(String library, String behaviour, int ranks) throws Exception {
        run(library, behaviour, ranks).exits(1);

        assertVectorAloneIs("violation");
        assertThat(text(cli.results().observation("vector", "violation"), "observed"))
                .contains("crash", "MPI_Type_size");
        assertThat(cli.results().observation("vector", "violation").path("rank").asInt())
                .isEqualTo(ranks - 1);
    }

    @Test
    void aCrashThatAnEarlierCaseWouldHideIsFound() throws Exception {
        run("mpich", "divide", """
                        case first
                          type_size(vector(2, 1, 2, INT))
                        case setter
                          type_size(dup(INT))
                        case second
                          type_size(vector(3, 1, 2, INT))
                        """).exits(1);

        assertThat(cli.results().verdicts())
                .isEqualTo(Map.of("first", "violation", "setter", "pass", "second", "violation"));
    }

    @ParameterizedTest(name = "on {0} with {1}")
    @CsvSource({"mpich, 1", "ompi, 2"})
    void aGarbledReplyLeavesItsCaseUnjudged(String library, int ranks) throws Exception {
        run(library, "scribble", ranks).exits(3);

        assertVectorAloneIs("error");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpich", "ompi"})
    void aLibraryThatNeverStartsLeavesTheEarlierResults(String library) throws Exception {
        cli.run("--impl=java", cli.cases("case any\ntype_size(INT)")).exits(0);
        String earlier = Files.readString(cli.resultsFile());

        Cli.Ended run = run(library, "init", 1, "--start-timeout=1").exits(3);

        assertThat(run.err()).contains("was not ready", "--start-timeout");
        assertThat(cli.resultsFile()).hasContent(earlier);
        assertThat(cli.out().resolve("report.html")).exists();
    }
}
