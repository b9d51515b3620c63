package org.mpiconform.cli.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Measures {@code run} and {@code fuzz} as a user starts them, and prints a Markdown table. See {@code tools/benchmark}. */
public final class Benchmark {
    private static final long SEED = 1;
    private static final long TYPES = 1_000_000;

    private static final int ROUNDS = 3;

    /** The two sides of a ratio. */
    private record Round(double bare, double secondsPerDeath, Command fuzz) {
        long deaths() {
            return fuzz.count("deaths");
        }

        double rate() {
            return TYPES / (fuzz.cpu() - deaths() * secondsPerDeath);
        }

        double ratio() {
            return rate() / bare;
        }
    }

    private final Path folder;
    private final Map<String, List<String>> rows = new LinkedHashMap<>();

    private Benchmark(Path folder) {
        this.folder = folder;
    }

    /** The arguments are a scratch folder, and libraries as {@code --impl} takes them. */
    public static void main(String[] arguments) throws Exception {
        Benchmark benchmark = new Benchmark(Path.of(arguments[0]));
        List<String> libraries = List.of(arguments).subList(1, arguments.length);
        for (String library : libraries) {
            benchmark.measure(library);
        }
        System.out.println("| | " + String.join(" | ", libraries) + " |\n|---|" + "--:|".repeat(libraries.size()));
        benchmark.rows.forEach(
                (name, cells) -> System.out.println("| " + name + " | " + String.join(" | ", cells) + " |"));
    }

    private void measure(String library) throws Exception {
        List<Round> rounds = new ArrayList<>();
        for (int i = 0; i < ROUNDS; i++) {
            rounds.add(round(library));
        }
        Command tenth = fuzz(library, TYPES / 10).whole();
        Command run = command(library, "", "run").whole();
        add("`run`: cases", "%,d", run.count("cases"));
        add("`run`: CPU seconds", "%.0f", run.cpu());
        add("`run`: seconds on the clock", "%.0f", run.wall());
        add("`fuzz`: types per CPU second", "%,.0f", median(rounds, round -> TYPES / round.fuzz.cpu()));
        add("The same, crashes aside", "%,.0f", median(rounds, Round::rate));
        add("The bare probe", "%,.0f", median(rounds, Round::bare));
        add("Crashes aside, as a part of the bare probe", "%.3f", median(rounds, Round::ratio));
        add(
                "That part in each round",
                "%s",
                rounds.stream()
                        .map(round -> String.format(Locale.ROOT, "%.3f", round.ratio()))
                        .collect(Collectors.joining(", ")));
        add("Crashes", "%,.0f", median(rounds, Round::deaths));
        add("CPU milliseconds for one", "%.1f", median(rounds, round -> 1000 * round.secondsPerDeath));
        add(
                "Time for a million types, over that for 100,000",
                "%.1f",
                median(rounds, round -> round.fuzz.wall()) / tenth.wall());
    }

    /** A virtual machine's speed drifts by a third within minutes, so the two sides take short turns. */
    private Round round(String library) throws Exception {
        // This also compiles the probe, which the commands then find in the cache.
        try (BareProbe bare = new BareProbe(library, SEED, TYPES);
                Command fuzz = fuzz(library, TYPES)) {
            while (!fuzz.hasEnded() || !bare.isThrough()) {
                bare.takeTurn();
                fuzz.takeTurn();
            }
            return new Round(bare.typesPerSecond(), bare.secondsPerDeath(), fuzz);
        }
    }

    private static double median(List<Round> rounds, ToDoubleFunction<Round> figure) {
        return rounds.stream().mapToDouble(figure).sorted().toArray()[rounds.size() / 2];
    }

    private void add(String row, String format, Object figure) {
        String cell = String.format(Locale.ROOT, format, figure);
        System.err.println(row + ": " + cell);
        rows.computeIfAbsent(row, name -> new ArrayList<>()).add(cell);
    }

    private Command fuzz(String library, long cases) throws IOException {
        return command(library, "-Xmx256m", "fuzz", "--area=datatype", "--seed=" + SEED, "--cases=" + cases);
    }

    private Command command(String library, String javaOptions, String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("./mpi-conform");
        builder.command().addAll(List.of(arguments));
        builder.command().addAll(List.of("--impl=" + library, "--out=" + folder.resolve("out")));
        builder.environment().put("JDK_JAVA_OPTIONS", javaOptions);
        return new Command(builder, folder.resolve("printed"));
    }
}
