package org.mpiconform.cli.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Measures {@code run} and {@code fuzz} as a user starts them, and prints a Markdown table. See {@code tools/benchmark}. */
public final class Benchmark {
    private static final long SEED = 1;
    private static final long TYPES = 1_000_000;

    /** A virtual machine's speed drifts by more than the margins that matter here, so one round says little. */
    private static final int ROUNDS = 3;

    /** A command that has ended, with the row of its closing table. */
    private record Ended(Cost cost, Map<String, Long> counts) {}

    /** The two sides of a ratio, measured one right after the other. */
    private record Round(BareProbe bare, Ended fuzz) {
        long deaths() {
            return fuzz.counts.get("deaths");
        }

        double rate() {
            return TYPES / (fuzz.cost.cpu() - deaths() * bare.secondsPerDeath());
        }

        double ratio() {
            return rate() / bare.typesPerSecond();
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
            // The first also compiles the probe, which the other measurements then find in the cache.
            rounds.add(new Round(BareProbe.on(library, SEED, TYPES), fuzz(library, TYPES)));
        }
        Ended tenth = fuzz(library, TYPES / 10);
        Ended run = command(library, "", "run");
        add("`run`: cases", "%,d", run.counts.get("cases"));
        add("`run`: CPU seconds", "%.0f", run.cost.cpu());
        add("`run`: seconds on the clock", "%.0f", run.cost.wall());
        add("`fuzz`: types per CPU second", "%,.0f", median(rounds, round -> TYPES / round.fuzz.cost.cpu()));
        add("The same, crashes aside", "%,.0f", median(rounds, Round::rate));
        add("The bare probe", "%,.0f", median(rounds, round -> round.bare.typesPerSecond()));
        add("Crashes aside, as a part of the bare probe", "%.2f", median(rounds, Round::ratio));
        add(
                "That part in each round",
                "%s",
                rounds.stream()
                        .map(round -> String.format(Locale.ROOT, "%.2f", round.ratio()))
                        .collect(Collectors.joining(", ")));
        add("Crashes", "%,.0f", median(rounds, Round::deaths));
        add("CPU milliseconds for one", "%.1f", median(rounds, round -> 1000 * round.bare.secondsPerDeath()));
        add(
                "Time for a million types, over that for 100,000",
                "%.1f",
                median(rounds, round -> round.fuzz.cost.wall()) / tenth.cost.wall());
    }

    private static double median(List<Round> rounds, ToDoubleFunction<Round> figure) {
        return rounds.stream().mapToDouble(figure).sorted().toArray()[rounds.size() / 2];
    }

    private void add(String row, String format, Object figure) {
        String cell = String.format(Locale.ROOT, format, figure);
        System.err.println(row + ": " + cell);
        rows.computeIfAbsent(row, name -> new ArrayList<>()).add(cell);
    }

    private Ended fuzz(String library, long cases) throws Exception {
        return command(library, "-Xmx256m", "fuzz", "--area=datatype", "--seed=" + SEED, "--cases=" + cases);
    }

    private Ended command(String library, String javaOptions, String... arguments) throws Exception {
        Path printed = folder.resolve("printed");
        ProcessBuilder builder =
                new ProcessBuilder("./mpi-conform").redirectErrorStream(true).redirectOutput(printed.toFile());
        builder.command().addAll(List.of(arguments));
        builder.command().addAll(List.of("--impl=" + library, "--out=" + folder.resolve("out")));
        builder.environment().put("JDK_JAVA_OPTIONS", javaOptions);
        Cost cost = Cost.of(() -> {
            if (builder.start().waitFor() > 1) {
                throw new IllegalStateException(builder.command() + " failed:\n" + Files.readString(printed));
            }
        });
        List<String[]> table = Files.readAllLines(printed).stream()
                .dropWhile(line -> !line.startsWith("target "))
                .limit(2)
                .map(line -> line.split(" +"))
                .toList();
        return new Ended(
                cost,
                IntStream.range(1, table.get(0).length)
                        .boxed()
                        .collect(Collectors.toMap(i -> table.get(0)[i], i -> Long.parseLong(table.get(1)[i]))));
    }
}
