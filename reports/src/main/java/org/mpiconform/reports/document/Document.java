package org.mpiconform.reports.document;

import java.util.List;

/** A title and what follows it. */
public record Document(String title, List<Block> blocks) {
    public String html() {
        return Html.of(this);
    }

    public String markdown() {
        return Markdown.of(this);
    }
}
