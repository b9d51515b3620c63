package org.mpiconform.results.text;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds plain text. A library's words and a user's pass through here, so no control character reaches the terminal. */
public final class Page {
    private static final int WIDTH = 110;

    private final StringBuilder text = new StringBuilder();

    public static String harmless(String line) {
        return line.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
    }

    public Page line(String line) {
        text.append(harmless(line).stripTrailing()).append('\n');
        return this;
    }

    /** One blank line, unless there is one already or the page is empty. */
    public Page gap() {
        return text.isEmpty() || text.lastIndexOf("\n\n") == text.length() - 2 ? this : line("");
    }

    public Page wrapped(int indent, String paragraph) {
        String margin = " ".repeat(indent);
        StringBuilder line = new StringBuilder(margin);
        for (String word : paragraph.split(" ", -1)) {
            if (line.length() > indent && line.length() + word.length() > WIDTH) {
                line(line.toString());
                line.setLength(indent);
            }
            line.append(word).append(' ');
        }
        return line(line.toString());
    }

    /** Columns as wide as their widest cell; those from {@code firstNumeric} on are set to the right. */
    public Page table(int indent, int firstNumeric, List<List<String>> rows) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(i -> widths[i] = Math.max(widths[i], row.get(i).length())));
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(" ".repeat(indent));
            for (int i = 0; i < row.size(); i++) {
                String padding = " ".repeat(widths[i] - row.get(i).length());
                line.append(i >= firstNumeric ? padding + row.get(i) : row.get(i) + padding)
                        .append("  ");
            }
            line(line.toString());
        }
        return this;
    }

    public Page table(int indent, List<List<String>> rows) {
        return table(indent, Integer.MAX_VALUE, rows);
    }

    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String shortened(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "...";
    }

    /** Such as {@code 2 crash, 1 hang}, in the order of the kinds. */
    public static <K extends Comparable<K>> String tally(Stream<K> kinds, Function<K, String> word) {
        return kinds
                .collect(Collectors.groupingBy(kind -> kind, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(each -> each.getValue() + " " + word.apply(each.getKey()))
                .collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
