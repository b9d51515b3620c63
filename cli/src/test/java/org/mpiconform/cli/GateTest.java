package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code baseline}, {@code --baseline} and {@code diff}, on recorded answers. */
class GateTest {
    private static final String OVERFLOW = "size/packed-overflow";
    private static final String GARBAGE = "external32/long-double";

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

    private void edit(String regex, String replacement) throws IOException {
        String text = Files.readString(baseline);
        assertThat(text).containsPattern(regex);
        Files.writeString(baseline, text.replaceAll(regex, replacement));
    }

    @Test
    void aBaselineOfTheFirstFormatPassesAndLosesNothingInAnUpdate() throws IOException {
        Files.copy(Path.of(Sample.FIRST_BASELINE), baseline, StandardCopyOption.REPLACE_EXISTING);

        gate(new Sample()).exits(0);
        accept(Sample.RESULTS).exits(0);

        assertThat(baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    @Test
    void theKeptBaselinePassesItsResultsAndAnUpdateChangesNothing() throws IOException {
        assertThat(gate(new Sample()).exits(0).out())
                .contains("The gate passes")
                .doesNotContain("To accept");
        accept(Sample.RESULTS).exits(0);

        assertThat(baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    static Stream<Object[]> changes() {
        return Stream.of(
                new Object[] {new Sample().answering("size/plain", "1", "5"), "new: ompi: MPI_Type_size gives the wrong"
                },
                new Object[] {new Sample().answering(OVERFLOW, "1", "7"), "step 1 was -1073741824, is 7"},
                new Object[] {new Sample().answering(OVERFLOW, "1", "\"UNDEFINED\""), "fixed: ompi: MPI_Pack_size"},
                new Object[] {new Sample().answering("status/pair", "2", "4"), "pair-elements: was one, is two"},
                new Object[] {new Sample().withoutCase("size/plain"), "no longer run: ompi: gone from sample.mpic"},
                new Object[] {new Sample().ending("size/plain", "{\"skipped\":\"no room\"}"), "size/plain: no room"},
                new Object[] {
                    new Sample().answering(GARBAGE, "1:bytes", "[0,{\"bytes\":\"4102030405060708090a000000000000\"}]"),
                    "fixed: ompi: MPI_Pack_external"
                });
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("changes")
    void aChangeFailsUntilThePrintedCommandAcceptsIt(Sample sample, String message) throws IOException {
        assertThat(gate(sample).exits(1).out())
                .contains(message, "mpi-conform baseline " + cli.out() + " --write '" + folder + "/it'\\''s known'");

        accept(cli.out().toString()).exits(0);

        gate(sample).exits(0);
        assertThat(gate(new Sample()).out()).contains("To accept");
    }

    @Test
    void otherGarbageIsNoChange() throws IOException {
        gate(new Sample().answering(GARBAGE, "1:bytes", "[0,{\"bytes\":\"0123\"}]"))
                .exits(0);
    }

    @Test
    void anAnswerThatFirstShowsAsGarbageAfterTheBaselineOnlyWarns() throws IOException {
        Sample other = new Sample().answering(OVERFLOW, "1", "7");
        cli.execute("diff", baseline.toString(), other.write(folder.resolve("steady.jsonl")))
                .exits(1);

        other.caseOn("ompi", OVERFLOW).putArray("other_runs").addObject().put("1", "8");

        assertThat(cli.execute("diff", baseline.toString(), other.write(folder.resolve("varying.jsonl")))
                        .exits(0)
                        .out())
                .contains("may be chance");
    }

    @Test
    void answersThatDifferBetweenResultsArePinnedAsSuch() throws IOException {
        Sample other = new Sample().answering(OVERFLOW, "1", "7").answering("size/plain", "1", "5");
        accept(Sample.RESULTS, other.judged(cli, "other")).exits(0);

        assertThat(Files.readString(baseline)).contains("intermittent size/plain", "at 1 garbage");
        gate(new Sample().answering(OVERFLOW, "1", "8").answering("size/plain", "1", "6"))
                .exits(0);
        assertThat(gate(new Sample()).exits(0).out()).contains("did not show; if it is fixed, delete its entry");

        accept(cli.out().toString()).exits(0);
        gate(other).exits(0);
    }

    @Test
    void aCaseThatVariesExcusesNoOtherCaseOfItsFinding() throws IOException {
        Sample one = new Sample().answering("size/plain", "1", "5");
        Sample two = new Sample().answering("size/plain", "1", "6");
        accept(one.judged(cli, "one"), two.judged(cli, "two")).exits(0);

        gate(two.answering("size/plain", "1", "7")).exits(0);
        assertThat(gate(two.answering("size/vector", "1", "9")).exits(1).out()).contains("size/vector", "1 new");
    }

    @Test
    void garbageExcusesNoCrash() throws IOException {
        accept(Sample.RESULTS, new Sample().answering(OVERFLOW, "1", "7").judged(cli, "other"))
                .exits(0);
        String crash = "{\"failure\":{\"how\":\"crash\",\"detail\":\"SIGSEGV\",\"within\":\"MPI_Pack_size\"}}";

        assertThat(gate(new Sample().ending(OVERFLOW, crash)).exits(1).out()).contains("step 1 was garbage, is crash");
    }

    @Test
    void everyNewFindingOfACaseIsListed() throws IOException {
        Sample sample = new Sample().answering("name", "3:resultlen", "1").answering("name", "1:size", "1");

        String changes = gate(sample).exits(1).out().split("== against")[1];

        assertThat(changes.lines().filter(line -> line.startsWith("new: ompi: ")))
                .hasSize(2);
    }

    @Test
    void resultsWithNoCaseInCommonCannotBeCompared() throws IOException {
        String sizes = new Sample().selecting("size/*").judged(cli, "sizes");
        String status = new Sample().selecting("status/*").judged(cli, "status");

        assertThat(cli.execute("diff", sizes, status).exits(2).err()).contains("no case in common");
        Files.delete(baseline);
        accept(status).exits(0);
        gate(new Sample().selecting("size/*")).exits(2);
        assertThat(gate(new Sample()).exits(1).out()).contains(OVERFLOW, "not in the baseline");
    }

    @ParameterizedTest
    @CsvSource({"' plain:\\w+', ''", "' plain:\\w+', ' plain:0000'"})
    void aViolationInACaseThatIsNewOrEditedFails(String listed, String instead) throws IOException {
        edit(listed, instead);

        assertThat(gate(new Sample()).exits(0).out()).contains("has not seen 1 case", "To accept");
        assertThat(gate(new Sample().answering("size/plain", "1", "5")).exits(1).out())
                .contains("new: ompi: MPI_Type_size");
    }

    @Test
    void aReadingThatANewCaseOfTheUsersChangesFails() throws IOException {
        edit("  in status/ pair:\\w+\n", "");

        assertThat(gate(new Sample().answering("status/pair", "2", "4"))
                        .exits(1)
                        .out())
                .contains("reading changed: ompi: pair-elements: was one, is two");
    }

    @Test
    void aHugeCommitThatRunsOutOfTimeIsNeitherAFailureNorLastingNews() throws IOException {
        Sample slow = new Sample()
                .ending(OVERFLOW, "{\"failure\":{\"how\":\"hang\",\"detail\":\"\",\"within\":\"MPI_Type_commit\"}}");

        assertThat(gate(slow).exits(0).out()).contains("may be chance");
        accept(cli.out().toString()).exits(0);
        gate(new Sample()).exits(0);

        Files.delete(baseline);
        accept(slow.judged(cli, "slow")).exits(0);
        assertThat(gate(slow).exits(0).out()).doesNotContain("To accept");
    }

    @Test
    void aFilteredRunLeavesOtherEntriesAlone() throws IOException {
        Sample filtered = new Sample()
                .selecting("size/*")
                .without(each -> Results.text(each, "target").equals("mpich"));
        gate(filtered).exits(0);

        accept(filtered.write(folder.resolve("filtered.jsonl"))).exits(0);

        assertThat(baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    @Test
    void notesSurviveUpdatesAndAreShownWhenTheirEntryGoes() throws IOException {
        accept(new Sample().answering(OVERFLOW, "1", "7").judged(cli, "changed"))
                .exits(0);
        assertThat(Files.readString(baseline)).contains("at 1 7", "# Ask before", "reason: The product is computed");

        Cli.Ended fixed =
                accept(new Sample().answering(OVERFLOW, "1", "\"UNDEFINED\"").judged(cli, "fixed"));
        assertThat(fixed.exits(0).out()).contains("reason: The product is computed");
        assertThat(Files.readString(baseline)).doesNotContain("pack-size");
    }

    @Test
    void notesFollowAFindingToItsNewId() throws IOException {
        edit("pack-size-5b1a9a25", "pack-size-00000000");
        accept(Sample.RESULTS).exits(0);

        assertThat(baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    @Test
    void deletingAFindingRequiresItsCasesToPass() throws IOException {
        edit("finding pack-size.*\n.*\n.*\n", "");

        assertThat(gate(new Sample()).exits(1).out()).contains("new: ompi: MPI_Pack_size");
    }

    @Test
    void aTargetThatTheBaselineLacksIsExcusedNothing() throws IOException {
        edit("(?m) ompi$", " other");

        assertThat(gate(new Sample()).exits(1).out()).contains("the baseline has no target of this name");
    }

    @Test
    void aLibraryThatHasVanishedFailsARunOfAllThatAreInstalled() {
        Cli.Ended run = cli.run("--baseline", baseline.toString(), cli.cases("case a\ntype_size(INT)"));

        assertThat(run.exits(1).out()).contains("no longer run: ompi: the library is not installed");
    }

    @Test
    void anIncompleteRunCanNeitherPassNorBeAccepted() throws IOException {
        Sample interrupted =
                new Sample().without(each -> Results.text(each, "kind").equals("end"));

        Cli.Ended gated = gate(interrupted).exits(3);
        assertThat(gated.out()).doesNotContain("The gate passes", "To accept");
        assertThat(accept(cli.out().toString()).exits(3).err()).contains("interrupted");
        assertThat(baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    @Test
    void aBaselineSavedOnWindowsMeansTheSame() throws IOException {
        edit("\n", " \r\n");
        edit("\\A", "\uFEFF");

        gate(new Sample()).exits(0);
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(
            delimiter = '|',
            value = {
                "baseline 2 | baseline 3 | known:1: this baseline has format 3",
                "(?m)^end$ | '' | cut off",
                "pair-elements two | pair-elements too | known:7: pair-elements can be two or one or inconsistent",
                "(?m)^target mpich | ======= | known:5: this is the mark of a merge conflict",
                "finding construct | findng construct | did you mean finding?",
                "answers ompi | answers openmpi | there is no line 'target openmpi'",
                "mpi-conform baseline 2 | notes | this is not a baseline"
            })
    void aBadBaselineIsRefusedBeforeAnyRunAndNotOverwritten(String good, String bad, String message)
            throws IOException {
        edit(good, bad);
        String text = Files.readString(baseline);

        assertThat(cli.run("--baseline", baseline.toString()).exits(2).err()).contains(message);
        accept(Sample.RESULTS).exits(2);

        assertThat(cli.out()).doesNotExist();
        assertThat(baseline).hasContent(text);
    }

    @Test
    void diffShowsWhatBrokeWhatWasFixedAndWhichReadingsChanged() throws IOException {
        String after = new Sample()
                .answering("size/plain", "1", "5")
                .answering(OVERFLOW, "1", "\"UNDEFINED\"")
                .answering("status/pair", "2", "4")
                .judged(cli, "after");

        for (String before : List.of(Sample.RESULTS, Sample.BASELINE)) {
            cli.execute("diff", before, Sample.RESULTS).exits(0);
            assertThat(cli.execute("diff", before, after).exits(1).out())
                    .contains("size/plain", OVERFLOW, "1 new, 1 fixed, 1 reading changed");
        }
    }

    @Test
    void diffComparesTwoLibrariesOfDifferentNames() throws IOException {
        String ompi = new Sample()
                .without(each -> Results.text(each, "target").equals("mpich"))
                .write(folder.resolve("o"));
        String mpich = new Sample()
                .without(each -> Results.text(each, "target").equals("ompi"))
                .write(folder.resolve("m"));

        assertThat(cli.execute("diff", ompi, mpich).exits(1).out())
                .contains("Open MPI v4.1.4", "MPICH 4.0.2", "1 new, 3 fixed, 1 reading changed");
    }
}
