package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.RecordedStance;
import org.mpiconform.results.recorded.RecordedTarget;

/** Commands and results of release 0.1.0 that name a question which the text settles. */
class SettledQuestionTest {
    private static final String QUESTION = "unnamed-type-name";
    private static final String SETTLES = "not an open question: the text settles it";

    /** What that release recorded of the names of types on Open MPI 4.1.4. */
    private static final String RESULTS = "src/test/resources/format-1/settled-question.jsonl";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    private static RecordedTarget read(Path file) {
        return ResultsReader.read(List.of(file)).targets().get(0);
    }

    @Test
    void resultsOpenWholeAndTheirReportSaysWhatIsSettled() {
        RecordedTarget target = read(Path.of(RESULTS));
        assertThat(target.cases()).hasSize(8);
        assertThat(target.count(Verdict.DISPUTED)).isEqualTo(2);
        assertThat(target.stance(QUESTION).reading()).isEqualTo("library-chosen");
        assertThat(cli.execute("report", RESULTS).exits(0).out()).contains("library-chosen", SETTLES);
    }

    @Test
    void resultsThatWereJudgedUnderARulingOnItOpenToo() throws IOException {
        String ruled = Files.readString(Path.of(RESULTS))
                .replace("library-chosen", "empty")
                .replace("\"rulings\":{}", "\"rulings\":{\"unnamed-type-name\":\"library-chosen\"}");
        RecordedTarget target = read(Files.writeString(folder.resolve("ruled.jsonl"), ruled));
        assertThat(target.cases()).hasSize(8);
        assertThat(target.warnings()).singleElement().asString().contains("library-chosen", SETTLES);
    }

    @Test
    void judgingThemAgainMakesTheChosenNamesViolations() {
        cli.execute("judge", RESULTS, "--out", cli.out().toString()).exits(Exit.GATE_FAILS);
        RecordedTarget target = read(cli.out());
        assertThat(target.count(Verdict.DISPUTED)).isZero();
        assertThat(target.count(Verdict.VIOLATION)).isEqualTo(2);
        assertThat(target.findings().values())
                .isNotEmpty()
                .allMatch(finding -> finding.clause().equals("datatype.name.empty"));
    }

    @Test
    void shardsOfWhichOneShowsAChosenNameAreNotInconsistent() {
        RecordedStance chosen = new RecordedStance("library-chosen", List.of("a"));
        RecordedStance empty = new RecordedStance("empty", List.of());
        assertThat(empty.merge(QUESTION, chosen)).isEqualTo(chosen);
        assertThat(chosen.merge(QUESTION, empty)).isEqualTo(chosen);
    }

    @Test
    void aRulingForWhatTheTextSaysIsAcceptedAndOneAgainstItRefused() {
        String cases = cli.cases("case name\n  type_get_name(dup(INT))\n");
        assertThat(cli.run("--impl=java", cases, "--reading", QUESTION + "=empty")
                        .exits(0)
                        .err())
                .contains(SETTLES);
        assertThat(cli.run("--impl=java", cases, "--reading", QUESTION + "=library-chosen")
                        .exits(Exit.BAD_INPUT)
                        .err())
                .contains(SETTLES);
    }

    @Test
    void explainAndEvidenceSayThatTheTextSettlesIt() {
        assertThat(cli.execute("explain", QUESTION).exits(0).out()).contains(SETTLES, "datatype.name.empty");
        assertThat(Results.text(
                        cli.execute("explain", QUESTION, "--format=json").json(), "settled"))
                .isEqualTo("empty");
        assertThat(cli.execute("evidence", QUESTION, RESULTS)
                        .exits(Exit.BAD_INPUT)
                        .err())
                .contains(SETTLES);
    }
}
