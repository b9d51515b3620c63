package org.mpiconform.reports.document;

import java.util.List;

/** A piece of a document. */
public sealed interface Block {
    static Block text(String text) {
        return new Paragraph(Phrase.of(text));
    }

    /** A paragraph that starts with a label. */
    static Block labelled(String label, Phrase rest) {
        return new Paragraph(Phrase.EMPTY.strong(label).text(" ").and(rest));
    }

    /** Starts a section. */
    record Heading(String id, String text) implements Block {}

    /** Running text. */
    record Paragraph(Phrase phrase) implements Block {}

    /** What the reader must not miss. */
    record Warning(String text) implements Block {}

    /** A list. */
    record Bullets(List<Phrase> items) implements Block {}

    /** Lines of a program. {@code language} is a word such as {@code c}, or {@code text}. */
    record Listing(String language, String text) implements Block {}

    /** Rows with a title each. The header has a label for the titles too. */
    record Table(List<String> header, List<Row> rows) implements Block {}

    /** A picture, and the same as preformatted text. */
    record Figure(String caption, String svg, String text) implements Block {}

    /** Blocks that are shown on request. */
    record Fold(String summary, List<Block> blocks) implements Block {}
}
