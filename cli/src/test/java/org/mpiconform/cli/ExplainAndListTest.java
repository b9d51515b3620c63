package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainAndListTest {
    private Cli cli;

    @BeforeEach
    void start(@TempDir Path folder) {
        cli = new Cli(folder).withoutMpi();
    }

    private String out(String... arguments) {
        return cli.execute(arguments).exits(0).out();
    }

    @Test
    void explainTakesAFormatAndAnEdition() {
        assertThat(text(cli.execute("explain", "INT", "--format=json").exits(0).json(), "size"))
                .isEqualTo("4");
        assertThat(out("explain", "INT", "--format=svg")).contains("<svg");
        assertThat(out("explain", "pair-elements")).contains("MPI-5.0 §6.9.4");
        assertThat(out("explain", "pair-elements", "--edition=3.1")).contains("MPI-3.1 §5.9.4");
    }

    @Test
    void whatCannotBeExplainedIsBadInput() {
        assertThat(cli.execute("explain", "pair-element").exits(2).err()).contains("did you mean pair-elements?");
    }

    @Test
    void listGivesWhatIsAskedFor() {
        assertThat(out("list", "clauses", "--select=status/*"))
                .containsPattern("status\\.elements +MPI-5.0 §5.1.11 +\\d+ cases");
        assertThat(out("list", "questions")).containsPattern("pair-elements +two \\| one");
    }

    @Test
    void listCasesKeepsToTheSelection() {
        assertThat(out("list", "cases", "--select=status/*").lines())
                .contains("status/pair-type\tTwo value/index pairs arrive")
                .allMatch(line -> line.startsWith("status/"));
    }

    @Test
    void listImplsSaysHowToGetWhatIsMissing() {
        assertThat(out("list", "impls"))
                .containsPattern("java +built in")
                .containsPattern("mpich +not installed.*apt-get install mpich");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "explain", "list"})
    void eachCommandHasHelpWithExamples(String command) {
        assertThat(out(command, "--help")).contains("Examples:", "mpi-conform " + command);
    }

    @Test
    void noCommandIsBadUsage() {
        assertThat(cli.execute().exits(2).err()).contains("--help");
    }

    @Test
    void theManualHasTheTableOfCalls() throws IOException {
        assertThat(Files.readString(Path.of("../docs/calls.md")))
                .as("run tools/manual")
                .isEqualTo(out("list", "calls", "--markdown"));
    }
}
