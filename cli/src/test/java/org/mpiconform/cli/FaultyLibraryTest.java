package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Real libraries, given a known fault in {@code MPI_Type_size} of a vector. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
class FaultyLibraryTest {
    private static final String CASES = """
            case before
              type_size(contiguous(3, INT))
            case long
              type_size(INT)
              t = vector(5, 3, 7, struct([1,1], [0,8], [DOUBLE, INT]))
              type_get_extent(t)
              type_size(t)
              type_get_true_extent(t)
            case between
              type_size(DOUBLE)
            case short
              type_size(vector(4, 2, 3, contiguous(2, SHORT)))
            case after
              type_size(indexed([1,2], [0,5], INT))
            """;

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    private Cli.Ended run(String library, String fault, String cases, String... options) throws Exception {
        String setting = RealLibrary.named(library, folder).preloading(fault, folder);
        List<String> arguments = new ArrayList<>(List.of("--impl", library, "--env", setting, cli.cases(cases)));
        arguments.addAll(List.of(options));
        return cli.run(arguments.toArray(String[]::new));
    }

    @ParameterizedTest(name = "{1} on {0}")
    @CsvSource({
        "mpich, WRONG, 181, gives the wrong size",
        "ompi, ERROR, MPI_ERR_INTERN from MPI_Type_size, raises MPI_ERR_INTERN",
        "mpich, CRASH, a crash (SIGSEGV) in MPI_Type_size, crashes",
        "ompi, CRASH, a crash (SIGSEGV) in MPI_Type_size, crashes",
        "mpich, HANG, a hang in MPI_Type_size, hangs"
    })
    void aFaultHasAPlaceCostsOnlyItsCasesAndIsOneFinding(String library, String fault, String observed, String summary)
            throws Exception {
        Cli.Ended run = run(library, fault, CASES, "--timeout=1", "--verbose").exits(1);

        Results results = cli.results();
        assertOnlyVectorsFail(results);
        JsonNode violation = results.observation("long", "violation");
        assertThat(violation.path("line").asInt()).isEqualTo(7);
        assertThat(text(violation, "observed")).isEqualTo(observed);

        JsonNode finding = results.only("finding");
        assertThat(text(finding, "summary")).isEqualTo("MPI_Type_size " + summary + " with a vector");
        assertThat(text(finding, "confirmed")).isEqualTo("yes");
        assertThat(finding.path("cases")).extracting(JsonNode::asString).containsExactly("short", "long");
        assertThat(text(finding, "smallest")).matches("case \\S+\\s+type_size\\(vector\\([0-2, ]+INT\\)\\)\\s+");
        assertThat(run.out()).contains(text(finding, "summary"), text(finding, "id"), "> type_size(vector(");
        assertThat(cli.subfolder("tmp")).isEmptyDirectory();
    }

    private static void assertOnlyVectorsFail(Results results) {
        assertThat(results.verdicts())
                .isEqualTo(Map.of(
                        "before",
                        "pass",
                        "long",
                        "violation",
                        "between",
                        "pass",
                        "short",
                        "violation",
                        "after",
                        "pass"));
    }

    @Test
    void withoutForkingACrashCostsNoOtherCaseEither() throws Exception {
        run("mpich", "CRASH", CASES, "--no-fork").exits(1);

        assertOnlyVectorsFail(cli.results());
    }

    @ParameterizedTest(name = "on {0}")
    @ValueSource(strings = {"mpich", "ompi"})
    void theRankThatCrashesIsBlamedAndNotTheOneThatWaits(String library) throws Exception {
        run(library, "CRASH", """
                case guilty
                  ranks 2
                  type_size(vector(2, 1, 2, INT))
                  sendrecv(1, INT, 1, INT)
                case innocent
                  ranks 2
                  sendrecv(1, INT, 1, INT)
                """).exits(1);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("guilty", "violation", "innocent", "pass"));
        assertThat(cli.results().observation("guilty", "violation").path("rank").asInt())
                .isEqualTo(1);
    }

    @Test
    void damageThatAPassingCaseDoesIsAFindingWithBothCases() throws Exception {
        run("mpich", "DAMAGE", CASES).exits(1);

        JsonNode finding = cli.results().only("finding");
        assertThat(text(finding, "summary")).isEqualTo("MPI_Type_size crashes, after earlier calls");
        assertThat(finding.path("after")).hasSize(1);
        assertThat(text(finding, "after/0/text")).contains("type_size(vector(");
        assertThat(cli.results().verdicts()).containsEntry("before", "pass").containsEntry("long", "pass");
    }

    @Test
    void aSiteWhereNoMessageArrivesIsWarnedOfAndNotBlamed() throws Exception {
        Cli.Ended run = run("mpich", "NO_MESSAGES", "case local\ntype_size(INT)\ncase sent\nsendrecv(2, INT, 2, INT)")
                .exits(0);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("local", "pass", "sent", "unsupported"));
        assertThat(run.out()).contains("WARNING", "NOT TESTED");
    }

    @Test
    void aFindingHasTheSameIdFromOtherCasesOnAnotherLibrary() throws Exception {
        run("mpich", "WRONG", CASES, "--select=long").exits(1);
        String first = text(cli.results().only("finding"), "id");

        run("ompi", "WRONG", CASES, "--select=short").exits(1);

        assertThat(text(cli.results().only("finding"), "id")).isEqualTo(first);
    }
}
