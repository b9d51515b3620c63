package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The interrupted run is a whole one with its last records cut off, and a changed answer shows what was not run again. */
class ResumeTest {
    private static final String CASES = "case first\ntype_size(INT)\ncase second\ntype_size(DOUBLE)";

    @TempDir
    Path folder;

    private Cli cli;
    private String cases;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
        cases = cli.cases(CASES);
        cli.run("--impl=java", "--resume", cases).exits(0);
    }

    private void interrupt(Predicate<String> lost, UnaryOperator<String> change) throws IOException {
        Files.write(
                cli.resultsFile(),
                Files.readAllLines(cli.resultsFile()).stream()
                        .filter(lost.or(line -> line.contains("\"kind\":\"end\""))
                                .negate())
                        .map(change)
                        .toList());
    }

    private static boolean isAfterTheFirstCase(String line) {
        return line.matches(".*\"(case\":\"second|kind\":\"profile)\".*");
    }

    private static String withAWrongSize(String line) {
        return line.replace("\"observed\":4,", "\"observed\":5,\"expected\":\"4\",")
                .replace("\"verdict\":\"pass\"", "\"verdict\":\"violation\"");
    }

    @Test
    void whatWasRecordedIsKeptAndTheRestIsRun() throws IOException {
        interrupt(ResumeTest::isAfterTheFirstCase, ResumeTest::withAWrongSize);

        cli.run("--impl=java", "--resume", cases).exits(1);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("first", "violation", "second", "pass"));
        assertThat(cli.results().all("finding")).hasSize(1);
        assertThat(cli.results().all("end")).hasSize(1);
    }

    @Test
    void withoutTheOptionAllIsRunAnew() throws IOException {
        interrupt(ResumeTest::isAfterTheFirstCase, ResumeTest::withAWrongSize);

        cli.run("--impl=java", cases).exits(0);
    }

    @Test
    void anEditedCaseIsRunAgain() throws IOException {
        interrupt(line -> false, line -> line);

        cli.run("--impl=java", "--resume", cli.cases(CASES.replace("INT", "SHORT")))
                .exits(0);

        assertThat(cli.results().observations("first").get(0).path("observed").asInt())
                .isEqualTo(2);
    }

    @Test
    void aFinishedLibraryIsTakenOverWithItsFindings() throws IOException {
        String[] run = {
            "--impl=java",
            "--reading=pair-elements=one",
            cli.cases("case pairs\nget_elements(sendrecv(2, DOUBLE_INT, 2, DOUBLE_INT), DOUBLE_INT)"),
            "--resume"
        };
        cli.run(Arrays.copyOf(run, 3)).exits(1);
        interrupt(line -> false, line -> line.replace("\"summary\":\"", "\"summary\":\"Kept: "));
        Results before = cli.results();

        cli.run(run).exits(1);

        Stream.of("case", "finding", "profile")
                .forEach(kind -> assertThat(cli.results().all(kind)).isEqualTo(before.all(kind)));
    }

    @Test
    void anotherRunIsRefusedAndNothingIsLost() throws IOException {
        assertThat(cli.run("--impl=java", "--resume", cases).exits(2).err()).contains("has finished");

        interrupt(ResumeTest::isAfterTheFirstCase, line -> line);
        String before = Files.readString(cli.resultsFile());
        assertThat(cli.run("--impl=java", "--resume", "--select=first", cases)
                        .exits(2)
                        .err())
                .contains("chose other cases");
        assertThat(cli.run("--impl=java", "--resume", "--edition=3.1", cases)
                        .exits(3)
                        .err())
                .contains("is judged as");
        assertThat(cli.resultsFile()).hasContent(before);
    }
}
