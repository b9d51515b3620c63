package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Lines of code, indented and broken to fit a page. */
final class Lines {
    private static final int WIDTH = 112;

    private final List<String> lines = new ArrayList<>();
    private int depth;

    int size() {
        return lines.size();
    }

    boolean isOutermost() {
        return depth == 0;
    }

    /** {@code continuation} ends each part of a broken line but the last. */
    void add(String text, String continuation) {
        String rest = "    ".repeat(depth) + text;
        for (int cut = cut(rest); cut > 0; cut = cut(rest)) {
            lines.add(rest.substring(0, cut) + continuation);
            rest = "    ".repeat(depth + 2) + rest.substring(cut + 1);
        }
        lines.add(rest);
    }

    /** The last space outside a string at which a long line can be broken, or else the first. */
    private static int cut(String text) {
        int cut = 0;
        char quote = 0;
        for (int i = 1; text.length() > WIDTH && i < text.length() && (i < WIDTH || cut == 0); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\'') {
                quote = quote == 0 ? c : quote == c ? 0 : quote;
            } else if (quote == 0 && c == ' ' && ",|&:./".indexOf(text.charAt(i - 1)) >= 0) {
                cut = i;
            }
        }
        return cut;
    }

    /** Indents what {@code body} adds. If that is nothing, the opening is taken back. */
    void enclose(Runnable opening, Runnable body, Runnable closing) {
        int before = size();
        opening.run();
        int opened = size();
        depth++;
        body.run();
        depth--;
        if (size() == opened) {
            lines.subList(before, opened).clear();
        } else {
            closing.run();
        }
    }

    String text(String indent) {
        return lines.stream()
                .map(line -> line.isBlank() ? "\n" : indent + line + "\n")
                .collect(Collectors.joining());
    }
}
