package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;

class ExplainAndListTest {
    private Cli cli;

    @BeforeEach
    void start(@TempDir Path folder) {
        cli = new Cli(folder).withoutMpi();
    }

    private String out(String... arguments) {
        return cli.execute(arguments).exits(0).out();
    }

    private JsonNode json(String subject) {
        return cli.execute("explain", subject, "--format=json").exits(0).json();
    }

    /** The last type has 10^15 entries, which no walk over a type map would get through. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INT                                               | 4 0 4 0 4
            vector(3, 1, -2, DOUBLE)                          | 24 -32 40 -32 40
            struct([1,1], [0,8], [DOUBLE, CHAR])              | 9 0 16 0 9
            MPI_Type_create_resized(MPI_INT, -4, 12);         | 4 -4 12 0 4
            contiguous(1000000000, vector(1000000, 1, 2, CHAR)) | 1000000000000000 0 1999999000000000 0 1999999000000000
            """)
    void aTypeHasItsSizeAndBounds(String type, String measures) {
        JsonNode explained = json(type);

        assertThat(Stream.of("size", "lb", "extent", "true_lb", "true_extent")
                        .map(name -> explained.path(name).toString()))
                .containsExactly(measures.split(" "));
    }

    @Test
    void aTypeNamesTheQuestionsThatCouldChangeItsBounds() {
        assertThat(json("hvector(2, 1, 5, INT)").path("questions"))
                .extracting(JsonNode::asString)
                .containsExactly("alignment-padding");
        assertThat(out("explain", "hvector(2, 1, 5, INT)")).contains("12; 9 if alignment-padding=struct-only");
        assertThat(json("hvector(2, 1, 8, INT)").path("questions")).isEmpty();
    }

    @Test
    void aTypeHasItsMapAndAPictureOfItsBytes() {
        assertThat(out("explain", "vector(2, 1, 2, INT)")).contains("{(INT, 0), (INT, 8)}", "|I---....I--- ");
    }

    @Test
    void thePictureIsAlsoAnSvgWithACellForEachByte() throws Exception {
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(out("explain", "vector(2, 1, 2, INT)", "--format=svg"))));

        assertThat(svg.getElementsByTagName("rect").getLength())
                .as("twelve bytes and the background")
                .isEqualTo(13);
    }

    @Test
    void aClauseHasItsSectionInEachEdition() {
        assertThat(json("status.elements").path("editions"))
                .extracting(each -> text(each, "edition") + " " + text(each, "section"))
                .contains("3.1 4.1.11", "5.0 5.1.11");
        assertThat(out("explain", "status.elements")).contains("§5.1.11", "Open question pair-elements");
    }

    @Test
    void aQuestionHasItsReadingsTheLiteralFirst() {
        assertThat(json("pair-elements").path("readings"))
                .extracting(each -> text(each, "reading") + " " + text(each, "citation"))
                .containsExactly("two MPI-5.0 §6.9.4", "one MPI-5.0 §5.1.11");
        assertThat(out("explain", "pair-elements", "--edition=3.1")).contains("two (literal)", "MPI-3.1 §5.9.4");
    }

    @Test
    void aCaseHasTheAnswerOfEachReading() {
        assertThat(out("explain", "status/pair-type")).contains("4; 2 if pair-elements=one");
    }

    @Test
    void aCaseFileIsExplainedToo() {
        JsonNode explained = json(cli.cases("case mine\ntype_get_extent(DOUBLE_INT)"));

        assertThat(explained.path("steps"))
                .extracting(each -> text(each, "step") + " " + text(each, "expected"))
                .containsExactly("1:lb 0", "1:extent 16");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            vector(2, 1, 2, FLAOT) | <type>:1:17: unknown type FLAOT; did you mean FLOAT?
            contiguous(-1, INT)    | <type>:1:1: erroneous
            pair-element           | did you mean pair-elements?
            """)
    void whatCannotBeExplainedIsBadInput(String subject, String message) {
        assertThat(cli.execute("explain", subject).exits(2).err()).contains(message);
    }

    @Test
    void listCasesKeepsToTheSelection() {
        assertThat(out("list", "cases", "--select=status/*").lines())
                .contains("status/pair-type\tTwo value/index pairs arrive")
                .allMatch(line -> line.startsWith("status/"));
    }

    @Test
    void everyClauseHasACaseOrAReasonWhyItCannot() {
        List<String> clauses = out("list", "clauses").lines().toList();

        assertThat(clauses).anyMatch(line -> line.matches("status\\.elements +MPI-5.0 §5.1.11 +\\d+ cases"));
        assertThat(clauses)
                .filteredOn(line -> line.contains("none of the cases reaches it"))
                .isEmpty();
    }

    @Test
    void everyListedQuestionCanBeExplained() {
        List<String> questions =
                out("list", "questions").lines().map(line -> line.split(" ")[0]).toList();

        assertThat(questions)
                .contains("pair-elements")
                .allSatisfy(id -> assertThat(json(id).path("readings")).hasSizeGreaterThan(1));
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
