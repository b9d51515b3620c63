package org.mpiconform.cli;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.Shard;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.runner.bundle.Observations;
import org.mpiconform.runner.replay.BundleJudging;
import org.mpiconform.runner.replay.Rejudging;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform judge}. */
@Command(
        name = "judge",
        description =
                "Judges the observations of a bundle, or recorded results again under another edition or reading. Needs no MPI.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform judge job/observations*.txt",
            "  mpi-conform judge mpi-conform-results --edition 5.0",
            "  mpi-conform judge mpi-conform-results --reading pair-elements=two",
            "  mpi-conform judge shard-* --baseline mpi.baseline --out whole"
        })
final class JudgeCommand implements Callable<Integer> {
    private final Surroundings surroundings;
    private final List<String> commandLine;

    @Parameters(
            paramLabel = "OBSERVATIONS|RESULTS",
            arity = "1..*",
            description = "Files of either kind, or their folders: one run.")
    private List<Path> inputs = new ArrayList<>();

    @Mixin
    private JudgingOptions judging = new JudgingOptions();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the new results and their reports go. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("mpi-conform-judged");

    JudgeCommand(Surroundings surroundings, List<String> commandLine) {
        this.surroundings = surroundings;
        this.commandLine = commandLine;
    }

    @Override
    public Integer call() {
        Set<Reading> rulings = judging.rulings();
        Conclusion conclusion = new Conclusion(surroundings, out, judging);
        ProgressBar bar = new ProgressBar(surroundings);
        try (ResultsFile results = new ResultsFile(out)) {
            TextFiles.requireApart(out.resolve(ResultsFile.NAME), inputs);
            TextFiles.requireApart(out.resolve(ResultsFile.UNFINISHED), inputs);
            results.add(new Origin(Main.VERSION, commandLine, Instant.now().toString()));
            if (inputs.stream().anyMatch(Observations::areAt)) {
                new BundleJudging(judging.edition(), rulings, results, bar).of(observations());
            } else {
                new Rejudging(judging.edition(), rulings, results, bar).of(recorded());
            }
            bar.clear();
            return conclusion.of(Map.of(), results, Shard.WHOLE);
        }
    }

    private List<Observations> observations() {
        return inputs.stream()
                .flatMap(input -> Observations.read(input).stream())
                .toList();
    }

    private Results recorded() {
        Results recorded = ResultsReader.read(inputs);
        recorded.parts().stream()
                .filter(part -> !part.ended())
                .forEach(part -> surroundings.complain("mpi-conform: " + part.interruption()));
        return recorded;
    }
}
