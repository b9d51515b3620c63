package org.mpiconform.reports.repro;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fixed parts of programs, kept as text in which a line {@code === name} starts each. That line goes on with the parts and headers that it needs. */
final class Snippets {
    private final Map<String, String> parts = new LinkedHashMap<>();

    private final Map<String, List<String>> needs = new LinkedHashMap<>();

    Snippets(String resource) {
        try (InputStream in = Objects.requireNonNull(Snippets.class.getResourceAsStream(resource))) {
            Matcher part = Pattern.compile("(?ms)^=== (\\S+) ?([^\n]*)\n(.*?)(?=^=== |\\z)")
                    .matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            while (part.find()) {
                parts.put(part.group(1), part.group(3));
                needs.put(
                        part.group(1),
                        part.group(2).isEmpty()
                                ? List.of()
                                : List.of(part.group(2).split(" ")));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> needs(String name) {
        return needs.getOrDefault(name, List.of());
    }

    String text(String name) {
        return Objects.requireNonNull(parts.get(name));
    }

    boolean has(String name) {
        return parts.containsKey(name);
    }

    /** Those that are wanted, in the order of the file, in which each uses only earlier ones. */
    List<String> among(Set<String> wanted) {
        return parts.entrySet().stream()
                .filter(part -> wanted.contains(part.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }
}
