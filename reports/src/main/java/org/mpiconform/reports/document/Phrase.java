package org.mpiconform.reports.document;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiconform.results.text.Page;

/** A line of text, of which parts may be code or links. */
public record Phrase(List<Span> spans) {
    public static final Phrase EMPTY = new Phrase(List.of());

    private static final Pattern ADDRESS = Pattern.compile("(?:https?://|#)[A-Za-z0-9._~:/?#@!$&*+,;=%-]+");

    /** How a span is set. */
    public enum Style {
        PLAIN,
        STRONG,
        CODE,
        LINK
    }

    /** {@code address} is blank unless the span is a link. */
    public record Span(Style style, String text, String address) {}

    public static Phrase of(String text) {
        return EMPTY.text(text);
    }

    public static Phrase ofCode(String code) {
        return EMPTY.code(code);
    }

    public static Phrase joined(List<Phrase> phrases, String separator) {
        return phrases.stream()
                .reduce((one, other) -> one.text(separator).and(other))
                .orElse(EMPTY);
    }

    public Phrase text(String text) {
        return with(Style.PLAIN, text, "");
    }

    public Phrase strong(String text) {
        return with(Style.STRONG, text, "");
    }

    public Phrase code(String code) {
        return with(Style.CODE, code, "");
    }

    /** Only a web page or a place in this document can be linked to; with any other address, the text stays plain. */
    public Phrase link(String text, String address) {
        return ADDRESS.matcher(address).matches() ? with(Style.LINK, text, address) : text(text);
    }

    public Phrase and(Phrase other) {
        return new Phrase(Stream.concat(spans.stream(), other.spans.stream()).toList());
    }

    private Phrase with(Style style, String text, String address) {
        String line = Page.harmless(text.replaceAll("\\R|\\t", " "));
        return line.isEmpty() ? this : and(new Phrase(List.of(new Span(style, line, address))));
    }
}
