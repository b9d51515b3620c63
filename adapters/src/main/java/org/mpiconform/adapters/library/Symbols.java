package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiconform.adapters.host.Host;

/**
 * Finds the special constants of Fortran that a library cannot recognise. They are common blocks, which the program and
 * the library share only if both compilers give them the same symbol.
 */
final class Symbols {
    private static final Duration LIMIT = Duration.ofMinutes(1);
    private static final Pattern VARIABLE = Pattern.compile("(?m)^\\p{XDigit}+ [BCDV] (\\w+)");
    private static final Pattern LIBRARY = Pattern.compile("=> (/.*/lib[^/]*mpi[^/]*) \\(");

    private Symbols() {}

    /** One sentence for each. There are none where nm or ldd is missing. */
    static List<String> clashes(Host host, List<Path> objects, Path program) {
        Set<String> defined = new TreeSet<>();
        objects.forEach(object -> found(host, VARIABLE, "nm", object.toString()).forEach(defined::add));
        Set<String> expected = new TreeSet<>();
        found(host, LIBRARY, "ldd", program.toString())
                .forEach(library -> found(host, VARIABLE, "nm", "-D", library).forEach(expected::add));
        return defined.stream()
                .filter(symbol -> !expected.contains(symbol))
                .flatMap(symbol -> expected.stream()
                        .filter(other -> stem(other).equals(stem(symbol)))
                        .limit(1)
                        .map(other -> "the program defines " + symbol + ", but the library expects " + other))
                .toList();
    }

    private static String stem(String symbol) {
        return symbol.toLowerCase(Locale.ROOT).replaceFirst("_+$", "");
    }

    private static Stream<String> found(Host host, Pattern pattern, String... command) {
        return pattern.matcher(host.run(List.of(command), Map.of(), LIMIT).output())
                .results()
                .map(match -> match.group(1));
    }
}
