package org.mpiconform.cli.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Measures {@code run} and {@code fuzz} as a user starts them, and prints a Markdown table. See {@code tools/benchmark}. */
public final class Benchmark {
    private Benchmark() {}

    /** The arguments are a scratch folder, and libraries as {@code --impl} takes them. */
    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0]);
        System.out.println(
                "| Library | `run`: cases | CPU seconds | Seconds on the clock | `fuzz`: types per CPU second |"
                        + " Programs of several ranks per CPU second |");
        System.out.println("|---|--:|--:|--:|--:|--:|");
        for (String library : List.of(arguments).subList(1, arguments.length)) {
            // This compiles the probe, which the others then find in the cache.
            command(folder, library, "", "run", "--select=status/pair-type");
            Command run = command(folder, library, "", "run");
            Command fuzz =
                    command(folder, library, "-Xmx256m", "fuzz", "--area=datatype", "--seed=1", "--cases=1000000");
            Command ranks = command(
                    folder,
                    library,
                    "",
                    "fuzz",
                    "--area=collective,reduction,one-sided,message",
                    "--seed=1",
                    "--budget=90s");
            System.out.printf(
                    Locale.ROOT,
                    "| `%s` | %,d | %.0f | %.0f | %,.0f | %,.0f |%n",
                    library,
                    run.cases(),
                    run.cpu(),
                    run.wall(),
                    fuzz.cases() / fuzz.cpu(),
                    ranks.cases() / ranks.cpu());
        }
    }

    private static Command command(Path folder, String library, String javaOptions, String... arguments)
            throws Exception {
        ProcessBuilder builder = new ProcessBuilder("./mpi-conform");
        builder.command().addAll(List.of(arguments));
        builder.command().addAll(List.of("--impl=" + library, "--out=" + folder.resolve("out")));
        builder.environment().put("JDK_JAVA_OPTIONS", javaOptions);
        return Command.run(builder, folder.resolve("printed"));
    }
}
