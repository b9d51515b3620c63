package org.mpiconform.reports.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.Model;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.reports.console.Listings;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What is said of each kind of subject. */
class SubjectsTest {
    private static Explanation explain(String subject) {
        return Subjects.explain(subject, Model.REFERENCE);
    }

    private static JsonNode json(String subject) {
        return JsonMapper.shared().readTree(explain(subject).json());
    }

    private static String text(JsonNode node, String field) {
        return node.path(field).asString("");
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
        assertThat(explain("hvector(2, 1, 5, INT)").text()).contains("12; 9 if alignment-padding=struct-only");
        assertThat(json("hvector(2, 1, 8, INT)").path("questions")).isEmpty();
    }

    @Test
    void aTypeHasItsMapAndAPictureOfItsBytes() {
        assertThat(explain("vector(2, 1, 2, INT)").text()).contains("{(INT, 0), (INT, 8)}", "|I---....I--- ");
    }

    @Test
    void thePictureIsAlsoAnSvgWithACellForEachByte() throws Exception {
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(
                        new StringReader(explain("vector(2, 1, 2, INT)").svg().orElseThrow())));

        assertThat(svg.getElementsByTagName("rect").getLength())
                .as("twelve bytes and the background")
                .isEqualTo(13);
    }

    @Test
    void aClauseHasItsSectionInEachEdition() {
        assertThat(json("status.elements").path("editions"))
                .extracting(each -> text(each, "edition") + " " + text(each, "section"))
                .contains("3.1 4.1.11", "5.0 5.1.11");
        assertThat(explain("status.elements").text()).contains("§5.1.11", "Open question pair-elements");
    }

    @Test
    void aQuestionHasItsReadingsTheLiteralFirst() {
        assertThat(json("pair-elements").path("readings"))
                .extracting(each -> text(each, "reading") + " " + text(each, "citation"))
                .containsExactly("two MPI-5.0 §6.9.4", "one MPI-5.0 §5.1.11");
        assertThat(Subjects.explain("pair-elements", new Model(Model.REFERENCE.platform(), Edition.MPI_3_1))
                        .text())
                .contains("two (literal)", "MPI-3.1 §5.9.4");
    }

    @Test
    void aCaseHasTheAnswerOfEachReading() {
        assertThat(explain("status/pair-type").text()).contains("4; 2 if pair-elements=one");
    }

    @Test
    void aCaseFileIsExplainedToo(@TempDir Path folder) throws IOException {
        JsonNode explained = json(Files.writeString(folder.resolve("my.mpic"), "case mine\ntype_get_extent(DOUBLE_INT)")
                .toString());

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
        assertThatThrownBy(() -> explain(subject)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    @Test
    void everyListedQuestionCanBeExplained() {
        List<String> questions =
                Listings.questions().lines().map(line -> line.split(" ")[0]).toList();

        assertThat(questions)
                .contains("pair-elements")
                .allSatisfy(id -> assertThat(json(id).path("readings")).hasSizeGreaterThan(1));
    }

    @Test
    void aQuestionThatTheTextSettlesHasItsAnswer() {
        assertThat(explain("unnamed-type-name").text())
                .contains("not an open question: the text settles it", "datatype.name.empty");
        assertThat(text(json("unnamed-type-name"), "settled")).isEqualTo("empty");
    }
}
