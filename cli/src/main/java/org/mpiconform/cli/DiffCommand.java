package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.mpiconform.gate.Difference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform diff}. */
@Command(
        name = "diff",
        description =
                "Shows what broke, what was fixed and which readings changed between two runs. Exits 1 if anything did.",
        footerHeading = "%nExamples:%n",
        footer = {"  mpi-conform diff before after", "  mpi-conform diff mpi.baseline mpi-conform-results"})
final class DiffCommand implements Callable<Integer> {
    private final Surroundings surroundings;

    @Parameters(index = "0", paramLabel = "OLD", description = "A results file, its folder, or a baseline.")
    private Path before = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "A results file, or its folder.")
    private Path after = Path.of("");

    DiffCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        Difference difference = Difference.between(before, after);
        surroundings.out().print(difference.text());
        return Conclusion.exit(
                surroundings, difference.gaps(), difference.gate().fails());
    }
}
