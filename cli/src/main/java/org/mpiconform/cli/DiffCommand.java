package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.mpiconform.gate.Difference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform diff}. */
@Command(
        name = "diff",
        description =
                "Shows what broke, what was fixed and which readings changed between two runs, baselines or libraries. Exits 1 if anything did.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform diff before after",
            "  mpi-conform diff mpi.baseline mpi-conform-results",
            "  mpi-conform diff old.baseline new.baseline",
            "  mpi-conform diff mpi-conform-results mpich mpich@5.0.2"
        })
final class DiffCommand implements Callable<Integer> {
    private final Surroundings surroundings;

    @Parameters(index = "0", paramLabel = "OLD", description = "A results file, its folder, or a baseline.")
    private Path before = Path.of("");

    @Parameters(
            index = "1..2",
            arity = "1..2",
            paramLabel = "NEW | TARGET TARGET",
            hideParamSyntax = true,
            description = "The same; or the names of two targets in OLD, the older first.")
    private List<String> after = new ArrayList<>();

    DiffCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        Difference difference = after.size() == 1
                ? Difference.between(before, Path.of(after.get(0)))
                : Difference.within(before, after.get(0), after.get(1));
        surroundings.out().print(difference.text());
        return Conclusion.exit(
                surroundings, difference.gaps(), difference.gate().fails());
    }
}
