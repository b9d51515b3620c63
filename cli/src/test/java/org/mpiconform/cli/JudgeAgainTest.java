package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.results.Sample;
import tools.jackson.databind.JsonNode;

/** {@code judge}, and {@code --reading}. */
class JudgeAgainTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder).withoutMpi();
    }

    private Results judge(String results, String name, String... options) {
        Path out = folder.resolve(name);
        List<String> arguments = new ArrayList<>(List.of("judge", results, "--out=" + out));
        arguments.addAll(List.of(options));
        Cli.execute(cli.environment(), arguments).exits(1);
        return Results.read(out.resolve("results.jsonl"));
    }

    @Test
    void withoutOptionsTheVerdictsAndTheConfirmedFindingsStay() {
        Results before = Results.read(Path.of(Sample.RESULTS));
        Results after = judge(Sample.RESULTS, "same");

        for (String target : List.of("ompi", "mpich")) {
            assertThat(after.on(target).verdicts()).isEqualTo(before.on(target).verdicts());
            assertThat(after.on(target).all("finding"))
                    .extracting(finding -> text(finding, "id") + text(finding, "confirmed"))
                    .containsExactlyInAnyOrderElementsOf(before.on(target).all("finding").stream()
                            .map(finding -> text(finding, "id") + "yes")
                            .toList());
        }
        assertThat(after.on("ompi")
                        .observation("status/pair", "disputed")
                        .path("line")
                        .asInt())
                .isEqualTo(6);
    }

    @Test
    void aRulingTurnsTheOtherReadingIntoAnUnconfirmedFindingAndCanBeTakenBack() {
        Results ruled = judge(Sample.RESULTS, "ruled", "--reading", "pair-elements=two");

        assertThat(ruled.on("ompi").verdicts()).containsEntry("status/pair", "violation");
        assertThat(ruled.on("mpich").verdicts()).containsEntry("status/pair", "pass");
        assertThat(ruled.on("ompi").all("finding"))
                .filteredOn(finding -> text(finding, "confirmed").equals("no"))
                .extracting(finding -> text(finding, "cases/0"))
                .containsExactly("status/pair");

        Results open = judge(folder.resolve("ruled").toString(), "open");
        assertThat(open.on("ompi").verdicts()).containsEntry("status/pair", "disputed");
        assertThat(open.all("finding"))
                .noneMatch(finding -> text(finding, "confirmed").equals("no"));
    }

    @Test
    void aRunTakesRulingsToo() {
        String cases = cli.cases("case pair\nget_elements(sendrecv(2, 2INT, 2, 2INT), 2INT)");

        cli.run("--impl=java", "--reading=pair-elements=two", cases).exits(0);
        assertThat(cli.results().verdicts()).containsEntry("pair", "pass");
        assertThat(cli.run("--impl=java", "--reading=pair-elements=one", cases)
                        .exits(1)
                        .out())
                .contains("with pair-elements=one");
    }

    @Test
    void anEditionCannotJudgeACallThatWasNotMadeAndLosesNoAnswer() {
        JsonNode unmade =
                judge(Sample.RESULTS, "newer", "--edition=5.0").on("ompi").caseNamed("size/large-count");
        assertThat(text(unmade, "verdict")).isEqualTo("unsupported");
        assertThat(text(unmade, "reason")).contains("run as MPI-3.1");

        assertThat(judge(Sample.RESULTS, "older", "--edition=3.1").on("mpich").verdicts())
                .containsEntry("size/large-count", "unsupported");
        assertThat(judge(folder.resolve("older").toString(), "back", "--edition=4.0")
                        .on("mpich")
                        .verdicts())
                .containsEntry("size/large-count", "pass");
    }

    @Test
    void violationsWithOneSymptomAndTheSmallestCasesFeaturesAreOneFinding() throws IOException {
        String out =
                cli.judged(new Sample().answering("size/plain", "1", "5").answering("size/vector", "1", "9"), "out");

        assertThat(Results.read(Path.of(out, "results.jsonl")).all("finding"))
                .filteredOn(finding -> text(finding, "confirmed").equals("no"))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(text(finding, "smallest")).contains("type_size(INT)");
                    assertThat(finding.path("cases")).hasSize(2);
                });
    }

    @Test
    void itsInputIsNeverOverwritten() throws IOException {
        Path input = Files.copy(Path.of(Sample.RESULTS), folder.resolve("results.jsonl"));

        cli.execute("judge", folder.toString(), "--out", folder + "/.").exits(2);
        cli.execute("report", folder.toString(), "--out", input.toString()).exits(2);

        assertThat(input).hasSameTextualContentAs(Path.of(Sample.RESULTS));
    }

    @ParameterizedTest
    @CsvSource({
        "--reading=pair-elements, expected QUESTION=READING",
        "--reading=pair-element=one, did you mean pair-elements?",
        "--reading=pair-elements=three, can be two or one",
        "--reading=pair-elements=one, cannot be both"
    })
    void aBadRulingIsExplained(String option, String message) {
        assertThat(cli.run("--reading=pair-elements=two", option).exits(2).err())
                .contains(message);
    }
}
