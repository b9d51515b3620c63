package org.mpiconform.reports.document;

import java.util.List;

/**
 * A row of a table.
 *
 * @param id by which it can be linked to; blank for a row without details
 * @param details what is a click away
 * @param differs whether the libraries are not all alike in it
 */
public record Row(String id, Phrase title, List<Cell> cells, List<Block> details, boolean differs) {
    public static Row of(Phrase title, List<Cell> cells) {
        return new Row("", title, cells, List.of(), false);
    }

    /** An id made of any text. */
    public static String id(String text) {
        return text.replaceAll("[^A-Za-z0-9._-]+", "-");
    }
}
