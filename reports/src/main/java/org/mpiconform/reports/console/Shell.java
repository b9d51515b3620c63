package org.mpiconform.reports.console;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints commands so that a POSIX shell reads back the same words. */
public final class Shell {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_@%+=:,./-]+");

    private Shell() {}

    /** A command line of this program. */
    public static String command(List<String> arguments) {
        return Stream.concat(Stream.of("mpi-conform"), arguments.stream().map(Shell::word))
                .collect(Collectors.joining(" "));
    }

    /** A path that cannot be taken for an option. */
    public static String path(Path path) {
        return path.toString().startsWith("-") ? "./" + path : path.toString().isEmpty() ? "." : path.toString();
    }

    private static String word(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
