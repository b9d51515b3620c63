package org.mpiconform.reports.repro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.reports.report.DifferenceReport;
import org.mpiconform.results.Diagnosis;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Harm;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Sample;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedTarget;

/** The programs for cases and findings, as text. */
class ReproTest {
    @TempDir
    Path folder;

    private static String program(String name) {
        return new Lookup(List.of(), List.of(), Optional.empty())
                .program(name, Optional.empty())
                .text();
    }

    private static String program(RecordedFinding finding, String target) {
        return new Lookup(List.of(Path.of(Sample.RESULTS)), List.of(), Optional.of(target))
                .program(finding.id(), Optional.empty())
                .text();
    }

    private String repro(String text) throws IOException {
        return program(Files.writeString(folder.resolve("my.mpic"), text).toString());
    }

    @Test
    void aCaseAcceptsEachReadingAndCitesItsClause() {
        assertThat(program("status/pair-type"))
                .contains("count_2 == 4 || count_2 == 2", "https://www.mpi-forum.org/", "mpiexec -n 1", "alarm(");
    }

    @Test
    void eachRankGetsItsOwnArgumentsAndAnswers() throws IOException {
        assertThat(repro("case a\nranks 2\ntype_size(contiguous(per_rank(3, 5), INT))"))
                .contains("mpiexec -n 2", "(rank == 0 ? 3 : 5)", "size == 12", "size == 20");
    }

    @Test
    void regularDataIsCheckedInLoops() throws IOException {
        String program = repro("case a\nsendrecv(1, subarray([40,40,40], [30,20,10], [1,2,3], C, INT), 6000, INT)");
        assertThat(program)
                .contains("i < 30", "j < 20", "want[200 * i + 10 * j + k] = VALUE(0, 1683 + 1600 * i + 40 * j + k)");
    }

    @Test
    void theLanguageFollowsTheCase() throws IOException {
        assertThat(repro("case a\nin f08: type_size(INTEGER)")).contains("use mpi_f08", "mpifort");
        assertThat(repro("case a\nin mpif: type_size(INTEGER)")).contains("include 'mpif.h'");
        assertThat(repro("case a\nin java: type_size(DOUBLE)")).contains("MPI.DOUBLE.getSize()");
    }

    @Test
    void aTitleCannotLeaveItsComment() throws IOException {
        assertThat(repro("case a\ntitle */ evil \\u002a/\nin java: type_size(DOUBLE)"))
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
        assertThatThrownBy(() -> repro(lines.replace(';', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aMistypedNameGetsTheNearest() {
        assertThatThrownBy(() -> program("status/pair-typo"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("did you mean status/pair-type?");
    }

    @Test
    void aFindingChecksOnlyTheAnswerThatShowsIt() {
        RecordedTarget target = Sample.read(Sample.RESULTS).targets().stream()
                .filter(each -> !each.findings().isEmpty())
                .findFirst()
                .orElseThrow();
        RecordedFinding finding = target.findings().values().stream()
                .filter(each -> each.shown().call().equals("pack_size"))
                .findFirst()
                .orElseThrow();
        assertThat(program(finding, target.name())).contains(finding.clause()).containsOnlyOnce("    EXPECT(");
        assertThatThrownBy(() -> program(finding, "other"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(target.name());
        assertThat(DifferenceReport.of(Sample.read(Sample.RESULTS), new Programs())
                        .html())
                .contains("As a program", "MPI_Finalize");
    }

    @ParameterizedTest
    @CsvSource({"end, end, CRASH, true", "end, end, HANG, false", "1, pack, CRASH, false"})
    void onlyACrashWhileFreeingIsSaidToHaveAnEarlierCause(String step, String call, Outcome.How how, boolean said) {
        RecordedTarget target = Sample.read(Sample.RESULTS).targets().get(0);
        Outcome seen = new Outcome.Failed(how, "", "");
        RecordedObservation shown = new RecordedObservation(
                step, 2, 0, call, "", seen, Verdict.VIOLATION, "success", "", List.of(), List.of());
        RecordedFinding finding = new RecordedFinding(
                target.name(),
                "id",
                "It fails",
                Harm.of(shown),
                Finding.Confirmation.YES,
                Finding.Blame.LIBRARY,
                "datatype.free",
                new CaseText("case smallest\n  pack(1, dup(INT))\n"),
                shown,
                List.of(shown),
                "",
                List.of(),
                List.of(),
                Recurrence.ALWAYS,
                Diagnosis.NONE);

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
