package org.mpiconform.reports.explain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Addresses;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.results.text.Page;

/**
 * The bytes around the first entries of a type map. Rows in which nothing lies are left out.
 *
 * @param anchor what is taken off displacements, so that absolute addresses count from {@code get_address(0)}
 * @param rows the cells of each row, by the offset at which it starts
 */
record Picture(
        List<Entry> entries,
        long anchor,
        SortedMap<Long, char[]> rows,
        Map<String, Character> letters,
        boolean partial) {
    private static final int ROW = 32;
    private static final int MOST_ROWS = 12;
    private static final int MOST_ENTRIES = ROW * MOST_ROWS;
    private static final char HOLE = '.';
    private static final char OUTSIDE = ' ';
    private static final char OVERLAP = '#';
    private static final char REST = '-';
    private static final int CELL = 22;
    private static final int MARGIN = 170;
    private static final List<String> COLOURS =
            List.of("#9ecae1", "#fdd0a2", "#c7e9c0", "#dadaeb", "#fcbba1", "#d9d9d9");

    record Entry(Basic type, long displacement) {}

    static Picture of(TypeMap map) {
        Range span = map.trueBounds();
        long anchor = span != null && Addresses.isAbsolute(span.low()) ? Addresses.ANCHOR : 0;
        List<Entry> entries = new ArrayList<>();
        // Displacements wrap at 64 bits, so a map that reaches further is not written out.
        if (span != null
                && span.low().bitLength() < Long.SIZE - 1
                && span.high().bitLength() < Long.SIZE - 1) {
            map.shape()
                    .walk(
                            0,
                            (type, displacement) ->
                                    entries.add(new Entry(type, displacement)) && entries.size() < MOST_ENTRIES);
        }
        SortedMap<Long, char[]> rows = new TreeMap<>();
        Map<String, Character> letters = new LinkedHashMap<>();
        int drawn = 0;
        for (; drawn < entries.size() && rows.size() < MOST_ROWS; drawn++) {
            Entry entry = entries.get(drawn);
            char letter = letters.computeIfAbsent(entry.type.id(), id -> letterFor(id, letters.values()));
            for (int i = 0; i < entry.type.size(); i++) {
                long at = entry.displacement - anchor + i;
                char[] row =
                        rows.computeIfAbsent(Math.floorDiv(at, ROW) * ROW, start -> background(map, start + anchor));
                int cell = Math.floorMod(at, ROW);
                row[cell] = row[cell] != HOLE && row[cell] != OUTSIDE ? OVERLAP : i == 0 ? letter : REST;
            }
        }
        return new Picture(
                entries, anchor, rows, letters, map.census().entries().compareTo(Whole.of(drawn)) > 0);
    }

    private static char letterFor(String id, Collection<Character> taken) {
        return (char) (id.toUpperCase(Locale.ROOT) + "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
                .chars()
                .filter(c -> Character.isLetter(c) && !taken.contains((char) c))
                .findFirst()
                .orElse('?');
    }

    private static char[] background(TypeMap map, long start) {
        Range bounds = map.bounds().range();
        char[] row = new char[ROW];
        for (int i = 0; i < ROW; i++) {
            Whole at = Whole.of(start + i);
            row[i] = at.compareTo(bounds.low().min(bounds.high())) >= 0
                            && at.compareTo(bounds.low().max(bounds.high())) < 0
                    ? HOLE
                    : OUTSIDE;
        }
        return row;
    }

    static String label(@Nullable Whole value) {
        if (value == null) {
            return "unspecified";
        }
        return Addresses.isAbsolute(value)
                ? new Value.Address(value.longValue() - Addresses.ANCHOR).toString()
                : value.toString();
    }

    private String legend() {
        List<String> parts = new ArrayList<>();
        letters.forEach((id, letter) -> parts.add(letter + " " + id));
        parts.add(HOLE + " a hole between the bounds");
        if (rows.values().stream().anyMatch(row -> new String(row).indexOf(OVERLAP) >= 0)) {
            parts.add(OVERLAP + " overlap");
        }
        return String.join(", ", parts) + (partial ? "; only the first entries are drawn" : "");
    }

    void write(Page page) {
        if (rows.isEmpty()) {
            return;
        }
        List<List<String>> table = new ArrayList<>();
        rows.forEach((start, cells) -> {
            if (!table.isEmpty() && !rows.containsKey(start - ROW)) {
                table.add(List.of(":", " ".repeat(ROW + 2)));
            }
            table.add(List.of(Long.toString(start), "|" + new String(cells) + "|"));
        });
        page.line("bytes").table(2, 0, table).wrapped(2, legend());
    }

    String svg(String title) {
        StringBuilder svg = new StringBuilder();
        svg.append(text(10, CELL, "start", Page.shortened(title, 120)));
        int y = CELL + 14;
        List<Character> order = List.copyOf(letters.values());
        char current = HOLE;
        for (Map.Entry<Long, char[]> row : rows.entrySet()) {
            svg.append(text(MARGIN - 8, y + 16, "end", row.getKey().toString()));
            for (int i = 0; i < ROW; i++) {
                char cell = row.getValue()[i];
                current = cell == REST ? current : cell;
                if (cell != OUTSIDE) {
                    String fill =
                            order.contains(current) ? COLOURS.get(order.indexOf(current) % COLOURS.size()) : "white";
                    svg.append(box(MARGIN + i * CELL, y, CELL, fill, String.valueOf(cell)));
                }
            }
            y += CELL + 4;
        }
        svg.append(text(10, y + CELL, "start", rows.isEmpty() ? "no entries to draw" : legend()));
        return sheet(2 * MARGIN + ROW * CELL, (rows.size() + 4) * (CELL + 4), svg.toString());
    }

    static String sheet(int width, int height, String content) {
        return String.format(
                        Locale.ROOT,
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" font-family=\"monospace\" font-size=\"13\">%n",
                        width,
                        height)
                + "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n" + content + "</svg>\n";
    }

    static String box(int x, int y, int width, String fill, String label) {
        return String.format(
                        Locale.ROOT,
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\" stroke=\"#777\"/>",
                        x,
                        y,
                        width,
                        CELL,
                        fill)
                + text(x + width / 2, y + 16, "middle", label);
    }

    static String text(int x, int y, String anchor, String content) {
        return String.format(
                Locale.ROOT,
                "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>%n",
                x,
                y,
                anchor,
                content.replace("&", "&amp;").replace("<", "&lt;"));
    }
}
