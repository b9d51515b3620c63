package org.mpiconform.reports.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.model.standard.Question;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Document;
import org.mpiconform.reports.repro.Programs;
import org.mpiconform.results.Sample;
import org.mpiconform.results.recorded.Results;

/** The report on what real libraries answered. */
class DifferenceReportTest {
    @TempDir
    Path folder;

    private static Document report(String file) {
        Results results = Sample.read(file);
        assertThat(results.gaps()).isEmpty();
        return DifferenceReport.of(results, new Programs());
    }

    private static String markdown(String file) {
        return report(file).markdown();
    }

    private static String row(String markdown, String start) {
        return markdown.lines()
                .filter(line -> line.startsWith("| [" + start))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theReportCrossesQuestionsFindingsAndClausesWithLibraries() {
        String report = markdown(Sample.RESULTS);

        assertThat(report)
                .containsSubsequence(
                        "## Worst defects",
                        "## What was tested",
                        "Open MPI v4.1.4",
                        "## Findings",
                        "## Open questions",
                        "## Portability traps",
                        "## Clauses")
                .contains("`4` under **two**; `2` under **one**", "| ompi | `UNDEFINED` | `-2147483648` |")
                .contains("answers vary from run to run", "|I---")
                .contains("As a program")
                .doesNotContainPattern("\\d ?%[ |]*\\n");
        assertThat(row(report, "`pair-elements`")).endsWith("| ◆ one | two |");
        assertThat(row(report, "**wrong-answer** MPI_Pack_size")).endsWith("| ✗ 1 case | – not tried; passes 1 case |");
        assertThat(row(report, "**wrong-data** MPI_Pack_external")).endsWith("| ✗ 1 case | ✓ absent |");
        assertThat(row(report, "`pack.size.overflow`")).endsWith("| ✗ 1 of 1 | ✓ 1 |");
        assertThat(row(report, "`status.probe`")).endsWith("| – none judged | – none judged |");
    }

    @Test
    void aTrapIsADifferenceInWhichNoLibraryIsWrong() throws IOException {
        Sample sample = new Sample();
        assertThat(markdown(Sample.RESULTS)).contains("None shows in the 12 cases");

        sample.observation("ompi", "negative-count", "1").withObject("failure").put("detail", "ERR_ARG");

        assertThat(row(markdown(sample.write(folder.resolve("r"))), "Whether and how"))
                .endsWith("| ERR_ARG | ERR_COUNT |");
    }

    @Test
    void aFindingInAViewShowsItsTiles() throws IOException {
        Sample sample = new Sample();
        sample.all("finding", "mpich")
                .forEach(finding ->
                        finding.put("smallest", """
                case a
                  f = file_open(RDONLY, 48)
                  file_set_view(f, 0, INT, vector(2, 1, 3, INT), "native")
                  file_get_byte_offset(f, 1)
                """).withObject("observation").put("step", "3"));

        assertThat(report(sample.write(folder.resolve("r"))).html())
                .contains("alt=\"The bytes of view(0, INT, vector(2, 1, 3, INT)");
    }

    @Test
    void aReproducerReachesFindingsQuestionsAndEvidence() {
        Results results = Sample.read(Sample.RESULTS);
        Reproducer reproducer =
                (subject, shown, tested) -> Optional.of(new Block.Listing("c", "/* " + shown.call() + " */"));

        assertThat(DifferenceReport.of(results, reproducer).html()).contains("/* pack_size */", "/* get_elements */");
        assertThat(ForumEvidence.of(Question.PAIR_ELEMENTS, Optional.empty(), results, reproducer)
                        .markdown())
                .contains("```c\n/* get_elements */");
    }

    @Test
    void itSaysWhatTheTextHasSettledSince() {
        assertThat(report(Sample.SETTLED_QUESTION).html())
                .contains("library-chosen", "not an open question: the text settles it");
    }
}
