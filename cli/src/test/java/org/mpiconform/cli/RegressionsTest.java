package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cli.needs.Machine;
import org.mpiconform.reports.document.Block;
import tools.jackson.databind.JsonNode;

/** Faults that do not show in one run of one case. Each must fail a gate that the library passes without it. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
class RegressionsTest {
    private static final String COMMITS = many(120, "pack(1, vector(2, 1, %d, INT))");
    private static final String FILES = "case file\nf = file_open(RDWR, 8)\nfile_get_size(f)\n";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    static String many(int count, String statement) {
        return IntStream.range(0, count)
                .mapToObj(i -> "case c" + i + "\n" + statement.formatted(i + 2) + "\n")
                .collect(Collectors.joining());
    }

    private Cli.Ended run(String fault, String... options) throws Exception {
        List<String> arguments =
                new ArrayList<>(RealLibrary.named("mpich", folder).regressing(fault, folder));
        arguments.addAll(List.of("--impl=mpich", "--timeout=1"));
        arguments.addAll(List.of(options));
        return cli.run(arguments.toArray(String[]::new));
    }

    /** Returns the one finding. */
    private JsonNode failsTheGate(String fault, String cases) throws Exception {
        String file = cli.cases(cases);
        String baseline = folder.resolve("mpi.baseline").toString();
        run("none", file).exits(0);
        cli.execute("baseline", cli.out().toString(), "--write", baseline).exits(0);
        Cli.Ended gated = run(fault, file, "--baseline", baseline).exits(1);
        JsonNode finding = cli.results().only("finding");
        assertThat(gated.out()).contains("new: mpich: " + text(finding, "summary"));
        return finding;
    }

    /** The finding's program must fail with the fault, and pass without it. */
    private void programShows(String fault, JsonNode finding) throws Exception {
        Block.Listing program = new Block.Listing(
                "c",
                cli.execute("repro", text(finding, "id"), cli.out().toString())
                        .exits(0)
                        .out());
        Map<String, String> setup = new HashMap<>();
        cli.results()
                .only("target")
                .path("setup")
                .properties()
                .forEach(each -> setup.put(each.getKey(), each.getValue().asString()));
        String preload = setup.remove("env.LD_PRELOAD");
        setup.compute("launcher", (key, launcher) -> launcher.replace("{exe}", "env LD_PRELOAD=" + preload + " {exe}"));
        for (String chosen : List.of(fault, "none")) {
            setup.put("env.FAULT", chosen);
            Workbench.Ended ended = new Workbench(setup, folder).run(program);
            assertThat(ended.status() != 0)
                    .as("with %s:%n%s%n%s", chosen, program.text(), ended.printed())
                    .isEqualTo(chosen.equals(fault));
            assertThat(ended.printed().lines()).hasSizeLessThan(30);
        }
    }

    @Test
    void aLeakIsAFindingWithTheCallsThatLeadToIt() throws Exception {
        JsonNode finding = failsTheGate("leak", COMMITS);

        assertThat(text(finding, "summary"))
                .startsWith("MPI_Type_commit raises MPI_ERR_INTERN")
                .endsWith("after earlier calls");
        assertThat(text(finding, "confirmed")).isEqualTo("yes");
        assertThat(finding.path("after")).hasSize(1);
        assertThat(finding.at("/after/0/times").asInt()).isBetween(1, 100);
        assertThat(cli.results().verdicts()).containsEntry("c0", "pass").containsEntry("c119", "violation");
        programShows("leak", finding);
    }

    @Test
    void aRareWrongAnswerIsIntermittentAndHasItsRate() throws Exception {
        JsonNode finding =
                failsTheGate("flaky", many(200, "type_size(INT)\n".repeat(15) + "type_size(contiguous(%d, INT))"));

        assertThat(text(finding, "summary")).isEqualTo("MPI_Type_size gives the wrong size, at times");
        assertThat(text(finding, "confirmed")).isEqualTo("intermittent");
        assertThat(finding.at("/rate/failed").asDouble()
                        / finding.at("/rate/runs").asDouble())
                .isBetween(0.0004, 0.2);
        programShows("flaky", finding);
    }

    @Test
    void aWrongAnswerThatNeverComesAgainStillCounts() throws Exception {
        JsonNode finding = failsTheGate("once", "case first\ntype_size(INT)\ncase struck\ntype_size(SHORT)");

        assertThat(finding.at("/rate/failed").asInt()).isEqualTo(1);
        assertThat(finding.at("/rate/runs").asInt()).isGreaterThan(500);
        assertThat(text(cli.results().observation("struck", "violation"), "observed"))
                .isEqualTo("3");
    }

    @Test
    void whatAFailingCaseDoesToTheNextIsKeptAndNotHeldAgainstIt() throws Exception {
        Cli.Ended run = run(
                        "wrong-and-damaging",
                        cli.cases("case culprit\ntype_size(vector(2, 1, 2, INT))\ncase victim\ntype_size(INT)"))
                .exits(1);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("culprit", "violation", "victim", "pass"));
        JsonNode setAside = cli.results().caseNamed("victim").at("/set_aside/0");
        assertThat(text(setAside, "answers/1")).isEqualTo("crash");
        assertThat(text(setAside, "reason")).contains("after culprit");
        assertThat(run.out()).containsPattern("WARNING.*victim");
    }

    @Test
    void aQueryThatNeverReturnsIsAHangHoweverLargeTheType() throws Exception {
        JsonNode finding = failsTheGate("huge-hang", "case huge\ncontiguous(268435456, DOUBLE)");

        assertThat(text(finding, "summary")).startsWith("MPI_Type_size_x hangs");
    }

    @Test
    void runningOutOfMemoryOnASmallTypeIsAViolation() throws Exception {
        assertThat(text(failsTheGate("no-memory", many(1, "pack(1, vector(2, 1, %d, INT))")), "summary"))
                .contains("MPI_ERR_NO_MEM");
    }

    @ParameterizedTest
    @CsvSource({
        "end-crash, MPI_Finalize crashes, 1-rank",
        "end-hang, MPI_Finalize hangs, 1-rank",
        "end-crash-on-rank-1, MPI_Finalize crashes, 2-ranks",
        "end-crash-after-dup, 'MPI_Finalize crashes, after earlier calls', 1-rank"
    })
    void finalizeMustReturn(String fault, String summary, String ranks) throws Exception {
        JsonNode finding = failsTheGate(
                fault, "case a\ntype_size(INT)\ncase b\ntype_size(dup(INT))\ncase c\nranks 2\ntype_size(INT)");

        assertThat(text(finding, "summary")).isEqualTo(summary);
        assertThat(text(finding, "clause")).isEqualTo("process.finalize");
        assertThat(finding.path("cases"))
                .extracting(JsonNode::asString)
                .containsExactly("mpi-conform/finalize/" + ranks);
        if (!fault.equals("end-hang")) {
            programShows(fault, finding);
        }
    }

    @Test
    void aKnownFailureOfFinalizeIsExcusedUntilItIsFixed() throws Exception {
        String cases = cli.cases("case a\ntype_size(INT)");
        String baseline = folder.resolve("mpi.baseline").toString();
        run("end-crash", cases).exits(1);
        cli.execute("baseline", cli.out().toString(), "--write", baseline).exits(0);

        run("end-crash", cases, "--baseline", baseline).exits(0);
        assertThat(run("none", cases, "--baseline", baseline).exits(1).out())
                .contains("fixed: mpich: MPI_Finalize crashes");
        cli.execute("baseline", cli.out().toString(), "--write", baseline).exits(0);
        run("none", cases, "--baseline", baseline).exits(0);
    }

    @Test
    void aCrashInAPreflightIsAViolationAndNoBaseline() throws Exception {
        run("open-crash", cli.cases(FILES)).exits(1);

        assertThat(text(cli.results().only("finding"), "summary")).isEqualTo("MPI_File_open crashes");
        assertThat(cli.execute(
                                "baseline",
                                cli.out().toString(),
                                "--write",
                                folder.resolve("b").toString())
                        .exits(3)
                        .err())
                .contains("nothing was judged");
    }

    @Test
    void aRunThatJudgesNothingIsIncomplete() throws Exception {
        assertThat(run("open-error", cli.cases(FILES)).exits(3).err()).contains("nothing was judged on mpich");
    }

    @ParameterizedTest
    @CsvSource({"leak, after earlier calls", "end-crash, MPI_Finalize crashes"})
    void aCampaignFindsThemToo(String fault, String summary) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(
                "fuzz",
                "--impl=mpich",
                "--seed=1",
                "--cases=300",
                "--area=datatype",
                "--out",
                cli.out().toString()));
        arguments.addAll(RealLibrary.named("mpich", folder).regressing(fault, folder));

        cli.execute(arguments.toArray(String[]::new)).exits(1);

        assertThat(cli.results().all("finding"))
                .anyMatch(finding -> text(finding, "summary").endsWith(summary));
    }

    @Test
    void aReadingExcusesACrashOnlyOnALibraryThatFollowsIt() {
        Machine.THIS.require("mpich");
        String half = "case half\nsendrecv(3, INT, 2, 2INT)\n";
        String baseline = folder.resolve("mpi.baseline").toString();
        String both = cli.cases(half + "case whole\nget_elements(sendrecv(2, 2INT, 2, 2INT), 2INT)");

        cli.run("--impl=mpich", both).exits(1);

        assertThat(text(cli.results().observation("half", "violation"), "expected"))
                .contains("pair-elements=two");
        assertThat(text(cli.results().only("finding"), "confirmed")).isEqualTo("yes");
        cli.execute(
                        "judge",
                        cli.out().toString(),
                        "--out",
                        folder.resolve("judged").toString())
                .exits(1);
        cli.execute("baseline", cli.out().toString(), "--write", baseline).exits(0);
        cli.run("--impl=mpich", both, "--select=half", "--baseline", baseline).exits(0);
        assertThat(cli.results().verdicts()).containsEntry("half", "disputed");
    }
}
