package org.mpiconform.reports.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.mpiconform.model.file.View;
import org.mpiconform.results.text.Page;

/** The first tiles of a view, one to a row: the offset of each etype where it lies, and the holes between. */
public final class ViewPicture {
    private static final int TILES = 3;
    private static final int WIDEST = 80;
    private static final int CELL = 44;
    private static final int MARGIN = 230;

    /** An etype with its offset, or a hole of some bytes, which has none. */
    private record Cell(long offset, long bytes) {
        boolean isHole() {
            return offset < 0;
        }
    }

    private record Row(long tile, long start, List<Cell> cells, boolean cut) {}

    private final View view;
    private final List<Row> rows = new ArrayList<>();

    public ViewPicture(View view) {
        this.view = view;
        if (view.isEmpty() || !view.hasKnownLayout()) {
            return;
        }
        long extent = view.filetype().extent().longValue();
        long start = view.hasEntriesOutsideBounds()
                ? view.lowerBoundOf(0)
                : view.displacement() + view.filetype().bounds().range().low().longValue();
        for (int tile = 0; tile < TILES; tile++) {
            rows.add(row(tile, start + tile * extent, extent));
        }
    }

    private String whyBlank() {
        return view.isEmpty() ? "The filetype is empty" : "In \"internal\" the library chooses the sizes";
    }

    long etypesPerTile() {
        return view.filetype().size().longValue() / view.etypeSize();
    }

    private Row row(long tile, long start, long extent) {
        List<Cell> cells = new ArrayList<>();
        long reached = start;
        long offset = tile * etypesPerTile();
        for (;
                offset < (tile + 1) * etypesPerTile()
                        && cells.size()
                                < WIDEST
                                        / (3
                                                + Long.toString(TILES * etypesPerTile())
                                                        .length());
                offset++) {
            long begins = view.lowerBoundOf(offset);
            if (begins > reached) {
                cells.add(new Cell(-1, begins - reached));
            }
            cells.add(new Cell(offset, view.etypeExtent()));
            reached = begins + view.etypeExtent();
        }
        boolean cut = offset < (tile + 1) * etypesPerTile();
        if (!cut && reached < start + extent) {
            cells.add(new Cell(-1, start + extent - reached));
        }
        return new Row(tile, start, cells, cut);
    }

    /** A short hole is drawn as the etypes that would fit in it. */
    private List<String> labels(Cell cell) {
        long etypes = cell.bytes / view.etypeExtent();
        return !cell.isHole()
                ? List.of(Long.toString(cell.offset))
                : etypes <= 4 ? Collections.nCopies((int) etypes, ".") : List.of(". x " + etypes);
    }

    private String legend() {
        return "Each cell is " + Page.counted(view.etypeExtent(), "byte")
                + ": an etype with its offset, or a hole (.).";
    }

    void write(Page page) {
        if (rows.isEmpty()) {
            page.line("  " + whyBlank() + ", so there is nothing to draw.");
            return;
        }
        int width = rows.stream()
                .flatMap(row -> row.cells.stream())
                .mapToInt(cell -> Long.toString(Math.max(0, cell.offset)).length())
                .max()
                .orElse(1);
        page.table(
                2,
                rows.stream()
                        .map(row -> List.of(
                                "tile " + row.tile,
                                "at byte " + row.start,
                                row.cells.stream()
                                        .flatMap(cell -> labels(cell).stream())
                                        .map(label -> " ".repeat(Math.max(0, width - label.length())) + label)
                                        .collect(Collectors.joining(" | ", "| ", row.cut ? " | ..." : " |"))))
                        .toList());
        page.line("  " + legend());
        if (view.hasEntriesOutsideBounds()) {
            page.line("  Data lies outside the bounds, so each tile is drawn from its first etype on.");
        }
    }

    public String svg(String title) {
        StringBuilder body = new StringBuilder(Picture.text(10, 22, "start", Page.shortened(title, 120)));
        int y = 36;
        int widest = 700;
        for (Row row : rows) {
            body.append(Picture.text(MARGIN - 8, y + 16, "end", "tile " + row.tile + " at byte " + row.start));
            int x = MARGIN;
            for (Cell cell : row.cells) {
                for (String label : labels(cell)) {
                    int width = Math.max(CELL, 9 * label.length());
                    body.append(Picture.box(x, y, width, cell.isHole() ? "white" : "#9ecae1", label));
                    x += width;
                }
            }
            body.append(row.cut ? Picture.text(x + 8, y + 16, "start", "...") : "");
            widest = Math.max(widest, x + CELL);
            y += 26;
        }
        return Picture.sheet(
                widest, y + 36, body + Picture.text(10, y + 22, "start", rows.isEmpty() ? whyBlank() : legend()));
    }
}
