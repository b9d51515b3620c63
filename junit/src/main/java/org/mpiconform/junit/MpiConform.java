package org.mpiconform.junit;

import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.mpiconform.cli.Main;
import org.mpiconform.gate.Baseline;
import org.mpiconform.gate.Gate;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Results;

/**
 * A run that a test wants. Each method gives a changed copy.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> mpi() {
 *     return MpiConform.on("ompi").baseline(Path.of("mpi.baseline")).tests();
 * }
 * }</pre>
 */
public final class MpiConform {
    private static final int BAD_USAGE = 2;
    private static final String RESULTS = "Results: ";

    private final List<String> arguments;
    private final Optional<Path> baseline;
    private final Optional<Path> out;

    private MpiConform(List<String> arguments, Optional<Path> baseline, Optional<Path> out) {
        this.arguments = arguments;
        this.baseline = baseline;
        this.out = out;
    }

    /** The libraries, as {@code --impl} names them. With none, those of the config file, or all that are installed. */
    public static MpiConform on(String... libraries) {
        return new MpiConform(List.of("run"), Optional.empty(), Optional.empty()).withEach("--impl=", libraries);
    }

    /** Only the cases whose ids match one of these, in which {@code *} stands for any text. */
    public MpiConform select(String... globs) {
        return withEach("--select=", globs);
    }

    /** The cases of these files, in place of the catalogue. */
    public MpiConform cases(Path... files) {
        return options(Arrays.stream(files)
                .map(file -> file.toAbsolutePath().toString())
                .toArray(String[]::new));
    }

    /** Then a test fails only if its case has changed since this baseline. */
    public MpiConform baseline(Path file) {
        return new MpiConform(arguments, Optional.of(file), out);
    }

    /** Where the results and reports go. The default is a folder of this run's own under {@code target/mpi-conform}. */
    public MpiConform out(Path folder) {
        return new MpiConform(arguments, baseline, Optional.of(folder));
    }

    /** Any other options of {@code mpi-conform run}, word by word. */
    public MpiConform options(String... words) {
        if (Arrays.stream(words).anyMatch(word -> word.matches("--(baseline|out)(=.*)?"))) {
            throw new IllegalArgumentException("--baseline and --out have methods of their own");
        }
        return withEach("", words);
    }

    private MpiConform withEach(String prefix, String[] words) {
        return new MpiConform(
                Stream.concat(arguments.stream(), Arrays.stream(words).map(word -> prefix + word))
                        .toList(),
                baseline,
                out);
    }

    /** Runs the cases, and gives a test for each. */
    public Stream<DynamicNode> tests() {
        return run().tests();
    }

    /**
     * Runs the cases.
     *
     * @throws IllegalArgumentException if an option, a case file or the baseline cannot be used
     * @throws IllegalStateException if no library could be run
     */
    public ConformanceRun run() {
        Path folder = out.orElse(Path.of("target", "mpi-conform", HexFormat.of().toHexDigits(arguments.hashCode())));
        List<String> command = new ArrayList<>(arguments);
        command.add("--out=" + folder);
        baseline.ifPresent(file -> command.add("--baseline=" + file));
        StringWriter printed = new StringWriter();
        StringWriter complaints = new StringWriter();
        try {
            if (Main.execute(command, printed, complaints) == BAD_USAGE) {
                throw new IllegalArgumentException(complaints.toString().strip());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
        // The folder may hold the results of an earlier run.
        if (printed.toString().lines().noneMatch(line -> line.startsWith(RESULTS))) {
            throw new IllegalStateException(complaints.toString().strip());
        }
        Results results = ResultsReader.read(List.of(folder));
        return new ConformanceRun(
                results, baseline.map(file -> Gate.of(Baseline.read(file), results)), folder, printed.toString());
    }
}
