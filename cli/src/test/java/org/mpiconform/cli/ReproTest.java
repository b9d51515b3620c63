package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.reports.repro.Programs;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedTarget;

/** {@code repro} without a library. */
class ReproTest {
    private static final String RESULTS = "src/test/resources/format-1";

    @TempDir
    Path folder;

    private Cli.Ended repro(String text) {
        Cli cli = new Cli(folder);
        return cli.execute("repro", cli.cases(text));
    }

    @Test
    void aCaseAcceptsEachReadingAndCitesItsClause() {
        assertThat(new Cli(folder).execute("repro", "status/pair-type").exits(0).out())
                .contains("count_2 == 4 || count_2 == 2", "https://www.mpi-forum.org/", "mpiexec -n 1", "alarm(");
    }

    @Test
    void eachRankGetsItsOwnArgumentsAndAnswers() {
        assertThat(repro("case a\nranks 2\ntype_size(contiguous(per_rank(3, 5), INT))")
                        .exits(0)
                        .out())
                .contains("mpiexec -n 2", "(rank == 0 ? 3 : 5)", "size == 12", "size == 20");
    }

    @Test
    void regularDataIsCheckedInLoops() {
        String program = repro("case a\nsendrecv(1, subarray([40,40,40], [30,20,10], [1,2,3], C, INT), 6000, INT)")
                .exits(0)
                .out();
        assertThat(program).contains("i < 30", "j < 20", "want[200 * i + 10 * j + k] = VALUE(0, 1683 + 1600 * i + 40 * j + k)");
    }

    @Test
    void theLanguageFollowsTheCase() {
        assertThat(repro("case a\nin f08: type_size(INTEGER)").exits(0).out()).contains("use mpi_f08", "mpifort");
        assertThat(repro("case a\nin mpif: type_size(INTEGER)").exits(0).out()).contains("include 'mpif.h'");
        assertThat(repro("case a\nin java: type_size(DOUBLE)").exits(0).out()).contains("MPI.DOUBLE.getSize()");
    }

    @Test
    void aTitleCannotLeaveItsComment() {
        assertThat(repro("case a\ntitle */ evil \\u002a/\nin java: type_size(DOUBLE)")
                        .exits(0)
                        .out())
                .containsOnlyOnce("*/")
                .doesNotContain("\\u");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        case a; erroneous; contiguous(-1, INT)                  | it is erroneous
        case a; sendrecv_status_ignore()                        | fixes no answer
        case a; in mpi: type_size(INT); in f08: type_size(INT)  | several Fortran interfaces
        case a; in java: type_size(LONG_DOUBLE)                 | Java has no MPI_LONG_DOUBLE
        case a; type_size(INT); case b; type_size(INT)          | --case a
        """)
    void whatCannotBeWrittenIsRefusedWithTheReason(String lines, String reason) {
        Cli.Ended ended = repro(lines.replace(';', '\n')).exits(Exit.BAD_INPUT);
        assertThat(ended.err()).contains(reason);
        assertThat(ended.out()).isEmpty();
    }

    @Test
    void aMistypedNameGetsTheNearest() {
        assertThat(new Cli(folder)
                        .execute("repro", "status/pair-typo")
                        .exits(Exit.BAD_INPUT)
                        .err())
                .contains("did you mean status/pair-type?");
    }

    @Test
    void aFindingChecksOnlyTheAnswerThatShowsIt() {
        RecordedTarget target = ResultsReader.read(List.of(Path.of(RESULTS))).targets().stream()
                .filter(each -> !each.findings().isEmpty())
                .findFirst()
                .orElseThrow();
        RecordedFinding finding = target.findings().values().stream()
                .filter(each -> each.shown().call().equals("pack_size"))
                .findFirst()
                .orElseThrow();
        Cli cli = new Cli(folder);
        assertThat(cli.execute("repro", finding.id(), RESULTS, "--target", target.name())
                        .exits(0)
                        .out())
                .contains(finding.clause())
                .containsOnlyOnce("    EXPECT(");
        assertThat(cli.execute("repro", finding.id(), RESULTS, "--target", "other")
                        .exits(Exit.BAD_INPUT)
                        .err())
                .contains(target.name());
        assertThat(cli.execute("report", RESULTS).out()).contains("As a program", "MPI_Finalize");
    }

    @ParameterizedTest
    @CsvSource({"end, end, CRASH, true", "end, end, HANG, false", "1, pack, CRASH, false"})
    void onlyACrashWhileFreeingIsSaidToHaveAnEarlierCause(String step, String call, Outcome.How how, boolean said) {
        RecordedTarget target =
                ResultsReader.read(List.of(Path.of(RESULTS))).targets().get(0);
        Outcome seen = new Outcome.Failed(how, "", "");
        RecordedObservation shown = new RecordedObservation(
                step, 2, 0, call, "", seen, Verdict.VIOLATION, "success", "", List.of(), List.of());
        RecordedFinding finding = new RecordedFinding(
                "id",
                "It fails",
                Finding.Confirmation.YES,
                Finding.Blame.LIBRARY,
                "datatype.free",
                new CaseText("case smallest\n  pack(1, dup(INT))\n"),
                List.of(shown),
                shown,
                "",
                List.of(),
                Recurrence.ALWAYS);

        assertThat(Programs.of(finding, target.tested()).text().contains("An earlier call may have damaged memory"))
                .isEqualTo(said);
    }

    @Test
    void everyCaseForFortranOrJavaAndEveryWrittenOneIsAProgramOrSaysWhyNot() {
        Stream.concat(
                        Catalogue.written().stream(),
                        Catalogue.all().stream().filter(each -> each.id().startsWith("fortran/")))
                .forEach(each -> {
                    try {
                        assertThat(Programs.of(each, Model.REFERENCE).text())
                                .as(each.id())
                                .containsPattern("(?i)expect\\w*\\(\\W?\\w.*\\)|expected: ");
                    } catch (BadInput refusal) {
                        assertThat(each.id())
                                .as(refusal.getMessage())
                                .doesNotStartWith("fortran/")
                                .doesNotStartWith("java/");
                    }
                });
    }
}
