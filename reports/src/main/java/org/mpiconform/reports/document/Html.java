package org.mpiconform.reports.document;

import static j2html.TagCreator.a;
import static j2html.TagCreator.body;
import static j2html.TagCreator.code;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.img;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.li;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.output;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.script;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.style;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.title;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.mpiconform.results.text.Page;

/** One page that loads nothing. Its script adds the filter; all else works without it. */
final class Html {
    private static final String POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

    private Html() {}

    static String of(Document document) {
        DomContent head = head(
                meta().withCharset("utf-8"),
                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                meta().attr("http-equiv", "Content-Security-Policy").withContent(POLICY),
                title(document.title()),
                style(resource("page.css")));
        DomContent body =
                body(bar(document), main(h1(document.title()), blocks(document.blocks())), script(resource("page.js")));
        return "<!DOCTYPE html>\n" + html(head, body).withLang("en").render() + "\n";
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Html.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static DomContent bar(Document document) {
        List<Block.Heading> headings = document.blocks().stream()
                .filter(Block.Heading.class::isInstance)
                .map(Block.Heading.class::cast)
                .toList();
        return header(
                nav(each(headings, heading -> a(heading.text()).withHref("#" + heading.id()))),
                div(
                                input().withType("search")
                                        .withId("filter")
                                        .withPlaceholder("Filter by any words")
                                        .attr("aria-label", "Filter"),
                                label(input().withType("checkbox").withId("differ"), text(" only differences")),
                                output().withId("shown").attr("role", "status"))
                        .withId("tools")
                        .attr("hidden"));
    }

    private static DomContent blocks(List<Block> blocks) {
        return each(blocks, block -> each(block(block), text("\n")));
    }

    private static DomContent block(Block block) {
        if (block instanceof Block.Heading heading) {
            return h2(heading.text()).withId(heading.id());
        }
        if (block instanceof Block.Paragraph paragraph) {
            return p(phrase(paragraph.phrase()));
        }
        if (block instanceof Block.Warning warning) {
            return p(strong("Warning: "), phrase(Phrase.of(warning.text()))).withClass("warning");
        }
        if (block instanceof Block.Bullets bullets) {
            return ul(each(bullets.items(), item -> li(phrase(item))));
        }
        if (block instanceof Block.Listing listing) {
            return pre(Page.harmless(listing.text()));
        }
        if (block instanceof Block.Figure figure) {
            String svg = Base64.getEncoder().encodeToString(figure.svg().getBytes(StandardCharsets.UTF_8));
            return img().withSrc("data:image/svg+xml;base64," + svg).withAlt(figure.caption());
        }
        if (block instanceof Block.Fold fold) {
            return details(summary(fold.summary()), blocks(fold.blocks()));
        }
        return grid((Block.Table) block);
    }

    private static DomContent grid(Block.Table table) {
        boolean matrix = table.rows().stream().anyMatch(row -> !row.id().isEmpty());
        DomContent labels =
                tr(each(table.header(), label -> th(phrase(Phrase.of(label))).attr("scope", "col")));
        DomContent rows = each(table.rows(), row -> row(row, table.header()));
        return matrix
                ? table(thead(labels), rows).withClass("matrix")
                : div(table(thead(labels), rows)).withClass("scroll");
    }

    /** On a narrow screen each cell shows its label, since the columns are then stacked. */
    private static DomContent row(Row row, List<String> labels) {
        DomContent cells = each(IntStream.range(0, row.cells().size()).boxed().toList(), column -> {
            Cell cell = row.cells().get(column);
            return td(text(cell.tone().sign), phrase(cell.content()))
                    .withData("label", Page.harmless(labels.get(column + 1)))
                    .withCondClass(
                            cell.tone() != Cell.Tone.PLAIN, cell.tone().name().toLowerCase(Locale.ROOT));
        });
        if (row.id().isEmpty()) {
            return tbody(tr(th(phrase(row.title())).attr("scope", "row"), cells));
        }
        return tbody(
                        tr(th(a(phrase(row.title())).withHref("#" + row.id())).attr("scope", "row"), cells),
                        tr(td(div(blocks(row.details())))
                                        .attr("colspan", row.cells().size() + 1))
                                .withClass("details"))
                .withId(row.id())
                .withCondClass(row.differs(), "differs");
    }

    private static DomContent phrase(Phrase phrase) {
        return each(phrase.spans(), Html::span);
    }

    private static DomContent span(Phrase.Span span) {
        return switch (span.style()) {
            case PLAIN -> text(span.text());
            case STRONG -> strong(span.text());
            case CODE -> code(span.text());
            case LINK -> a(span.text()).withHref(span.address());
        };
    }
}
