package org.mpiconform.cli.needs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.mpiconform.cli.Cli;

/** The libraries and programs that tests can use. */
public final class Machine {
    public static final Machine THIS = new Machine(System.getenv());

    private final Map<String, String> environment;
    private List<String> installed;

    Machine(Map<String, String> environment) {
        this.environment = environment;
    }

    /** {@link Needs} for a test that learns the name of its library as it runs. */
    public void require(String library) {
        reasonToSkip(List.of(library), List.of()).ifPresent(Assumptions::abort);
    }

    /** For a test that has found out by itself that it cannot go on. */
    public void lacks(String what) {
        Assumptions.abort(reason(what));
    }

    /** @throws AssertionError if something is missing where nothing may be skipped */
    Optional<String> reasonToSkip(List<String> libraries, List<String> programs) {
        String missing = Stream.concat(
                        libraries.stream().flatMap(this::missingFor),
                        programs.stream().flatMap(this::missing))
                .distinct()
                .collect(Collectors.joining(", "));
        return missing.isEmpty() ? Optional.empty() : Optional.of(reason(missing));
    }

    private String reason(String missing) {
        if (Boolean.parseBoolean(environment.get("CI"))) {
            throw new AssertionError("CI=true allows no skipped test, and this machine lacks " + missing);
        }
        return "this machine lacks " + missing;
    }

    private Stream<String> missingFor(String library) {
        if (library.contains("@")) {
            return Stream.of("micromamba|mamba|conda", "gcc|cc").flatMap(this::missing);
        }
        String name = library.replaceFirst("\\+.*", "");
        return installed().contains(name) ? Stream.empty() : Stream.of("the library " + name);
    }

    private Stream<String> missing(String program) {
        List<String> names = List.of(program.split("\\|"));
        boolean found = Arrays.stream(environment.getOrDefault("PATH", "").split(":"))
                .flatMap(folder -> names.stream().map(name -> Path.of(folder, name)))
                .anyMatch(file -> Files.isRegularFile(file) && Files.isExecutable(file));
        return found ? Stream.empty() : Stream.of("the program " + String.join(" or ", names));
    }

    private synchronized List<String> installed() {
        if (installed == null) {
            installed = Cli.execute(environment, List.of("list", "impls"))
                    .out()
                    .lines()
                    .filter(line -> line.matches("\\S+ +(installed|built in).*"))
                    .map(line -> line.substring(0, line.indexOf(' ')))
                    .toList();
        }
        return installed;
    }
}
