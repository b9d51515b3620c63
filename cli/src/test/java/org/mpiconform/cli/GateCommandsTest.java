package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Sample;

/** {@code baseline}, {@code --baseline} and {@code diff}: what they print and write, and how they exit. */
class GateCommandsTest {
    private static final String OVERFLOW = "size/packed-overflow";

    @TempDir
    Path folder;

    private Cli cli;
    private Path baseline;

    @BeforeEach
    void start() throws IOException {
        cli = new Cli(folder).withoutMpi();
        baseline = Files.copy(Path.of(Sample.BASELINE), folder.resolve("it's known"));
    }

    private Cli.Ended gate(Sample sample) throws IOException {
        String edited = sample.write(folder.resolve("edited.jsonl"));
        return cli.execute("judge", edited, "--out", cli.out().toString(), "--baseline", baseline.toString());
    }

    private Cli.Ended accept(String... results) {
        List<String> arguments = new ArrayList<>(List.of("baseline", "--write", baseline.toString()));
        arguments.addAll(List.of(results));
        return cli.execute(arguments.toArray(String[]::new));
    }

    @Test
    void theKeptBaselinePassesItsResultsAndAnUpdateChangesNothing() throws IOException {
        assertThat(gate(new Sample()).exits(0).out())
                .contains("The gate passes")
                .doesNotContain("To accept");
        accept(Sample.RESULTS).exits(0);

        assertThat(baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    @Test
    void aChangeFailsUntilThePrintedCommandAcceptsIt() throws IOException {
        Sample sample = new Sample().answering(OVERFLOW, "1", "7");

        assertThat(gate(sample).exits(1).out())
                .contains(
                        "== against",
                        "step 1 was -1073741824, is 7",
                        "1 changed",
                        "mpi-conform baseline " + cli.out() + " --write '" + folder + "/it'\\''s known'");

        accept(cli.out().toString()).exits(0);

        gate(sample).exits(0);
        assertThat(gate(new Sample()).out()).contains("To accept");
    }

    @Test
    void aLibraryThatHasVanishedFailsARunOfAllThatAreInstalled() {
        Cli.Ended run = cli.run("--baseline", baseline.toString(), cli.cases("case a\ntype_size(INT)"));

        assertThat(run.exits(1).out()).contains("no longer run: ompi: the library is not installed");
    }

    @Test
    void anIncompleteRunCanNeitherPassNorBeAccepted() throws IOException {
        Sample interrupted = new Sample().interrupted();

        Cli.Ended gated = gate(interrupted).exits(3);
        assertThat(gated.out()).doesNotContain("The gate passes", "To accept");
        assertThat(accept(cli.out().toString()).exits(3).err()).contains("interrupted");
        assertThat(baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    @Test
    void newsThatFailsNothingIsOfferedForAcceptance() throws IOException {
        Files.writeString(baseline, Files.readString(baseline).replaceAll(" plain:\\w+", ""));

        assertThat(gate(new Sample()).exits(0).out()).contains("has not seen 1 case", "To accept");
    }

    @Test
    void repeatedRunsAreAcceptedTogether() throws IOException {
        accept(Sample.RESULTS, cli.judged(new Sample().answering(OVERFLOW, "1", "7"), "other"))
                .exits(0);

        assertThat(Files.readString(baseline)).contains("at 1 garbage");
    }

    @Test
    void notesAreShownWhenTheirEntryGoes() throws IOException {
        String fixed = cli.judged(new Sample().answering(OVERFLOW, "1", "\"UNDEFINED\""), "fixed");

        assertThat(accept(fixed).exits(0).out()).contains("reason: The product is computed");
    }

    @Test
    void aBadBaselineIsRefusedBeforeAnyRunAndNotOverwritten() throws IOException {
        String text = Files.readString(baseline).replace("baseline 2", "baseline 3");
        Files.writeString(baseline, text);

        assertThat(cli.run("--baseline", baseline.toString()).exits(2).err())
                .contains("known:1: this baseline has format 3");
        accept(Sample.RESULTS).exits(2);

        assertThat(cli.out()).doesNotExist();
        assertThat(baseline).hasContent(text);
    }

    @Test
    void diffFailsIfAnythingHasChanged() throws IOException {
        String after = cli.judged(new Sample().answering("size/plain", "1", "5"), "after");

        cli.execute("diff", Sample.BASELINE, Sample.RESULTS).exits(0);
        assertThat(cli.execute("diff", Sample.RESULTS, after).exits(1).out()).contains("size/plain", "1 new");
    }

    @Test
    void resultsWithNoCaseInCommonAreBadInput() throws IOException {
        String sizes = cli.judged(new Sample().selecting("size/*"), "sizes");
        String status = cli.judged(new Sample().selecting("status/*"), "status");

        assertThat(cli.execute("diff", sizes, status).exits(2).err()).contains("no case in common");
        Files.delete(baseline);
        accept(status).exits(0);
        gate(new Sample().selecting("size/*")).exits(2);
    }
}
