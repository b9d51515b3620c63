package org.mpiconform.runner.bundle;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A line of fields with tabs between them. A last field of one full stop shows that the line is whole. */
final class Line {
    private static final String END = "\t.";
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    private Line() {}

    static String of(Object... fields) {
        return Arrays.stream(fields)
                .map(field -> field.toString()
                        .replace("\\", "\\\\")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t"))
                .collect(Collectors.joining("\t", "", END + "\n"));
    }

    /** None if the line is not whole. */
    static List<String> fields(String line) {
        String text = line.stripTrailing();
        return text.endsWith(END)
                ? Arrays.stream(text.substring(0, text.length() - END.length()).split("\t", -1))
                        .map(Line::unescaped)
                        .toList()
                : List.of();
    }

    private static String unescaped(String field) {
        return ESCAPE.matcher(field).replaceAll(escape -> switch (escape.group(1)) {
            case "n" -> "\n";
            case "r" -> "\r";
            case "t" -> "\t";
            default -> Matcher.quoteReplacement(escape.group(1));
        });
    }

    /** The lines of the protocol that one field holds. */
    static List<String> parts(String field) {
        return Arrays.stream(field.split(";")).filter(part -> !part.isBlank()).toList();
    }
}
