package org.mpiconform.reports.document;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.results.text.Page;

/** GitHub's Markdown. The details of a table's rows follow the table. */
final class Markdown {
    /** An underscore within a word, as in every name of MPI, is no emphasis. */
    private static final Pattern SPECIAL = Pattern.compile("[\\\\`*\\[\\]|~$#!]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])");

    /** What would start a list or a rule. */
    private static final Pattern MARKER = Pattern.compile("^(\\d*+)([-+=]|(?<=\\d)[.)](?= |$))");

    private static final Pattern TICKS = Pattern.compile("`+");

    private final Page page = new Page();

    private Markdown() {}

    static String of(Document document) {
        Markdown markdown = new Markdown();
        markdown.page.line("# " + escaped(document.title()));
        document.blocks().forEach(markdown::write);
        return markdown.page.toString();
    }

    private void write(Block block) {
        page.gap();
        if (block instanceof Block.Heading heading) {
            page.line("## " + escaped(heading.text()));
        } else if (block instanceof Block.Paragraph paragraph) {
            page.line(line(paragraph.phrase()));
        } else if (block instanceof Block.Warning warning) {
            page.line("> **Warning:** " + inline(Phrase.of(warning.text()), false));
        } else if (block instanceof Block.Bullets bullets) {
            bullets.items().forEach(item -> page.line("- " + line(item)));
        } else if (block instanceof Block.Listing listing) {
            String fence = ticks(listing.text(), 3);
            page.line(fence + listing.language()).line(listing.text()).line(fence);
        } else if (block instanceof Block.Table table) {
            table(table);
        } else if (block instanceof Block.Figure figure) {
            write(new Block.Fold("Layout", List.of(new Block.Listing("text", figure.text()))));
        } else if (block instanceof Block.Fold fold) {
            page.line("<details><summary>" + entities(fold.summary()) + "</summary>");
            fold.blocks().forEach(this::write);
            page.gap().line("</details>");
        }
    }

    private void table(Block.Table table) {
        cells(table.header().stream().map(label -> inline(Phrase.of(label), true)));
        cells(table.header().stream().map(label -> "---"));
        for (Row row : table.rows()) {
            String title = inline(row.title(), true);
            cells(Stream.concat(
                    Stream.of(row.details().isEmpty() ? title : "[" + title + "](#" + row.id() + ")"),
                    row.cells().stream().map(cell -> cell.tone().sign + inline(cell.content(), true))));
        }
        for (Row row : table.rows()) {
            if (!row.details().isEmpty()) {
                page.gap().line("### <a id=\"" + row.id() + "\"></a>" + inline(row.title(), false));
                row.details().forEach(this::write);
            }
        }
    }

    private void cells(Stream<String> cells) {
        page.line(cells.collect(Collectors.joining(" | ", "| ", " |")));
    }

    private static String line(Phrase phrase) {
        return MARKER.matcher(inline(phrase, false).strip()).replaceFirst("$1\\\\$2");
    }

    private static String inline(Phrase phrase, boolean inTable) {
        return phrase.spans().stream()
                .map(span -> switch (span.style()) {
                    case PLAIN -> escaped(span.text());
                    case STRONG -> "**" + escaped(span.text().strip()) + "**";
                    case CODE -> code(inTable ? span.text().replace("|", "\\|") : span.text());
                    case LINK -> "[" + escaped(span.text()) + "](" + span.address() + ")";
                })
                .collect(Collectors.joining());
    }

    private static String code(String text) {
        String fence = ticks(text, 1);
        return fence.length() == 1 ? fence + text + fence : fence + " " + text + " " + fence;
    }

    /** More backticks than the text has in a row. */
    private static String ticks(String text, int least) {
        int longest = TICKS.matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        return "`".repeat(Math.max(least, longest + 1));
    }

    private static String escaped(String text) {
        return entities(SPECIAL.matcher(text).replaceAll("\\\\$0"));
    }

    private static String entities(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
