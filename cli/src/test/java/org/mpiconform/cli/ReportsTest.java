package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.model.standard.Question;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.report.DifferenceReport;
import org.mpiconform.reports.report.ForumEvidence;
import org.mpiconform.reports.report.Reproducer;
import org.mpiconform.results.json.ResultsReader;
import org.xml.sax.InputSource;

/** What {@code report} and {@code evidence} say. */
class ReportsTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder).withoutMpi();
    }

    private String markdown(String results) {
        return cli.execute("report", "--format=markdown", results).exits(0).out();
    }

    private static String row(String markdown, String start) {
        return markdown.lines()
                .filter(line -> line.startsWith("| [" + start))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aRunLeavesTheReportsThatItsResultsGive() {
        cli.run("--impl=java", cli.cases("case a\ntype_size(INT)")).exits(0);

        assertThat(cli.out().resolve("report.md")).hasContent(markdown(cli.out().toString()));
        assertThat(cli.out().resolve("report.html"))
                .hasContent(cli.execute("report", cli.out().toString()).out());
    }

    @Test
    void theReportCrossesQuestionsFindingsAndClausesWithLibraries() {
        String report = markdown(Sample.RESULTS);

        assertThat(report)
                .containsSubsequence(
                        "## What was tested",
                        "Open MPI v4.1.4",
                        "## Open questions",
                        "## Findings",
                        "## Portability traps",
                        "## Clauses")
                .contains("`4` under **two**; `2` under **one**", "| ompi | `UNDEFINED` | `-2147483648` |")
                .contains("**Reported upstream:** [https://github.com/open-mpi/ompi/issues/14004]")
                .contains("answers vary from run to run", "|I---")
                .contains("As a program")
                .doesNotContainPattern("\\d ?%[ |]*\\n");
        assertThat(row(report, "`pair-elements`")).endsWith("| ◆ one | two |");
        assertThat(row(report, "MPI_Pack_size")).endsWith("| ✗ 1 case | – not tried; passes 1 case |");
        assertThat(row(report, "MPI_Pack_external")).endsWith("| ✗ 1 case | ✓ absent |");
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

        assertThat(cli.execute("report", sample.write(folder.resolve("r")))
                        .exits(0)
                        .out())
                .contains("alt=\"The bytes of view(0, INT, vector(2, 1, 3, INT)");
    }

    @Test
    void theSourceOfAFailingCaseIsLinked() {
        String cases =
                cli.cases("case pair\nsource https://example.org/1\nget_elements(sendrecv(2, 2INT, 2, 2INT), 2INT)");
        cli.run("--impl=java", "--reading=pair-elements=one", cases).exits(1);

        assertThat(markdown(cli.out().toString()))
                .contains("[https://example.org/1](https://example.org/1)", "ruled one");
    }

    @Test
    void aReproducerReachesFindingsQuestionsAndEvidence() {
        var results = ResultsReader.read(List.of(Path.of(Sample.RESULTS)));
        Reproducer reproducer =
                (subject, shown, tested) -> Optional.of(new Block.Listing("c", "/* " + shown.call() + " */"));

        assertThat(DifferenceReport.of(results, reproducer).html()).contains("/* pack_size */", "/* get_elements */");
        assertThat(ForumEvidence.of(Question.PAIR_ELEMENTS, Optional.empty(), results, reproducer)
                        .markdown())
                .contains("```c\n/* get_elements */");
    }

    @Test
    void evidenceFollowsTheForumsTemplateAndTakesNoSideUnlessAsked() {
        String neutral = cli.execute("evidence", "pair-elements", Sample.RESULTS)
                .exits(0)
                .out();

        assertThat(neutral.lines().filter(line -> line.startsWith("## ")))
                .containsExactly(
                        "## Problem",
                        "## Proposal",
                        "## Changes to the Text",
                        "## Impact on Implementations",
                        "## Impact on Users",
                        "## References and Pull Requests");
        assertThat(neutral)
                .contains("§5.9.4", "§6.9.4", "takes no side", "| Open MPI v4.1.4 (ompi) | MPI-3.1 | `2` | one |")
                .contains("| **two** | Open MPI v4.1.4 (ompi) | MPICH 4.0.2 (mpich) |", "issues/2366");
        assertThat(cli.execute("evidence", "pair-elements", Sample.RESULTS, "--reading=pair-elements=one")
                        .exits(0)
                        .out())
                .contains("Adopt the reading **one**")
                .doesNotContain("takes no side", "For **two**");
    }

    @Test
    void evidenceSaysWhenTheResultsHoldNone() {
        assertThat(cli.execute("evidence", "nested-padding", Sample.RESULTS)
                        .exits(0)
                        .out())
                .contains("No answer in these results tells the readings apart");
    }

    @Test
    void theBuiltInImplementationIsNoEvidence() {
        cli.run("--impl=java", "--select=status/pair-type").exits(0);

        assertThat(cli.execute("evidence", "pair-elements", cli.out().toString())
                        .exits(0)
                        .out())
                .contains("is left out", "No answer in these results")
                .doesNotContain("(java");
    }

    private static String at(String xml, String path) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        path,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(new InputSource(new StringReader(xml))));
    }

    @Test
    void junitHasATestForEachCaseAndKeepsALibrarysWords() throws Exception {
        Sample sample = new Sample();
        sample.all("target", "ompi").forEach(target -> target.put("library", "<a b=\"]]>&\u0001"));
        String xml = cli.execute("report", "--format=junit", sample.write(folder.resolve("r")))
                .exits(0)
                .out();

        assertThat(at(xml, "count(//testcase)"))
                .isEqualTo(at(xml, "/testsuites/@tests"))
                .isEqualTo("24");
        assertThat(at(xml, "count(//testsuite[@name='ompi']//failure)")).isEqualTo("3");
        assertThat(at(xml, "//testcase[@name='size/packed-overflow']/failure")).contains("expected UNDEFINED");
        assertThat(at(xml, "//testcase[@name='size/large-count']/skipped/@message"))
                .contains("needs MPI-4.0");
        assertThat(at(xml, "//property[@name='library']/@value")).isEqualTo("<a b=\"]]>&?");
    }

    @Test
    void junitWithABaselineFailsWhatTheGateFails() throws Exception {
        String changed = new Sample()
                .answering("size/plain", "1", "5")
                .answering("status/pair", "2", "4")
                .judged(cli, "r");
        String xml = cli.execute("report", "--format=junit", "--baseline", Sample.BASELINE, changed)
                .out();

        assertThat(at(xml, "/testsuites/@failures")).isEqualTo("2");
        assertThat(at(xml, "//testcase[@name='size/plain']/failure/@message")).startsWith("new");
        assertThat(at(xml, "//testcase[@name='pair-elements']/failure/@message"))
                .contains("was one, is two");
        assertThat(at(xml, "//testcase[@name='pair-elements']/failure")).contains("was one, is two");
        assertThat(at(xml, "count(/testsuites/@skipped)")).isEqualTo("0");
    }
}
