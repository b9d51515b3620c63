package org.mpiconform.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.mpiconform.gate.Baseline;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform baseline}. */
@Command(
        name = "baseline",
        description =
                "Accepts the findings and readings of a complete run, so that 'run --baseline' fails only for changes.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform baseline mpi-conform-results --write mpi.baseline",
            "  mpi-conform baseline monday tuesday wednesday --write mpi.baseline"
        })
final class BaselineCommand implements Callable<Integer> {
    private final Surroundings surroundings;

    @Parameters(
            paramLabel = "RESULTS",
            arity = "1..*",
            description = "Results files, or their folders. Repeated runs show which answers vary.")
    private List<Path> inputs = new ArrayList<>();

    @Option(
            names = "--write",
            paramLabel = "FILE",
            required = true,
            description = "The baseline to make or update. Its notes, and what the run did not cover, are kept.")
    private Path file = Path.of("");

    BaselineCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        Baseline baseline =
                Files.isRegularFile(file) && file.toFile().length() > 0 ? Baseline.read(file) : new Baseline();
        List<Results> runs = Results.repetitions(ResultsReader.parts(inputs));
        List<String> gaps =
                runs.stream().flatMap(run -> run.gapsAsBaseline().stream()).toList();
        if (!gaps.isEmpty()) {
            int status = Conclusion.exit(surroundings, gaps, false);
            surroundings.complain("mpi-conform: an incomplete run cannot be a baseline; " + file + " was not written");
            return status;
        }
        List<String> dropped = baseline.accept(runs);
        TextFiles.replace(file, baseline.text());
        Page page = new Page().line("Wrote " + file);
        baseline.summary().forEach(line -> page.line("  " + line));
        if (!dropped.isEmpty()) {
            page.line("These notes went with entries that no longer apply:");
            dropped.forEach(line -> page.line("  " + line));
        }
        surroundings.out().print(page);
        return Exit.OK;
    }
}
