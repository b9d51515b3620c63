package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Sample;
import org.xml.sax.InputSource;

/** The options of {@code report} and {@code evidence}, and what they make of a run. */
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

    @Test
    void aRunLeavesTheReportsThatItsResultsGive() {
        cli.run("--impl=java", cli.cases("case a\ntype_size(INT)")).exits(0);

        assertThat(cli.out().resolve("report.md")).hasContent(markdown(cli.out().toString()));
        assertThat(cli.out().resolve("report.html"))
                .hasContent(cli.execute("report", cli.out().toString()).out());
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
    void evidenceProposesTheReadingThatIsNamed() {
        assertThat(cli.execute("evidence", "pair-elements", Sample.RESULTS, "--reading=pair-elements=one")
                        .exits(0)
                        .out())
                .contains("Adopt the reading **one**");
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
    void junitWithABaselineFailsWhatTheGateFails() throws Exception {
        String changed =
                cli.judged(new Sample().answering("size/plain", "1", "5").answering("status/pair", "2", "4"), "r");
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
