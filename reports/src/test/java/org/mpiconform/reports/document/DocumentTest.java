package org.mpiconform.reports.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest {
    private static Document of(Block... blocks) {
        return new Document("title", List.of(blocks));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " -> ",
            value = {
                "MPI_Type_size -> MPI_Type_size",
                "_a_ *b* [c](d) -> \\_a\\_ \\*b\\* \\[c\\](d)",
                "<b>&amp; -> &lt;b&gt;&amp;amp;",
                "1. first -> 1\\. first",
                "- item -> \\- item",
                "3.1 is old -> 3.1 is old"
            })
    void textStaysTextInMarkdown(String text, String written) {
        assertThat(of(Block.text(text)).markdown()).endsWith("\n" + written + "\n");
    }

    @Test
    void codeCannotEndItsCellOrItsFence() {
        Row row = Row.of(Phrase.of("a|\nb"), List.of(Cell.code("x|`y")));

        assertThat(of(new Block.Table(List.of("k", "v"), List.of(row)), new Block.Listing("text", "```"))
                        .markdown())
                .contains("| a\\| b | `` x\\|`y `` |\n", "````text\n```\n````\n");
    }

    @Test
    void onlyWebAddressesBecomeLinks() {
        Document document = of(new Block.Paragraph(Phrase.EMPTY
                .link("one", "javascript:alert(1)")
                .link("two", "https://example.org/\" onclick=\"x")
                .link("three", "https://example.org/a?b=1&c=2")));

        assertThat(document.html()).contains("<p>onetwo<a href=\"https://example.org/a?b=1&amp;c=2\">three</a></p>");
        assertThat(document.markdown()).contains("onetwo[three](https://example.org/a?b=1&c=2)");
    }
}
