package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.reports.repro.Lookup;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a finding. */
final class FindingArguments {
    static final List<Path> USUAL =
            List.of(Path.of("mpi-conform-results"), Path.of("mpi-conform-fuzz"), Path.of("mpi-conform-check"));

    @Parameters(index = "0", paramLabel = "FINDING", description = "The id of a finding.")
    private String id = "";

    @Parameters(
            index = "1..*",
            paramLabel = "RESULTS",
            description = "Where it is. Default: the folder of a run, fuzz or check.")
    private List<Path> inputs = new ArrayList<>();

    @Option(names = "--target", paramLabel = "NAME", description = "Take the finding of this library.")
    private @Nullable String target;

    private @Nullable Lookup lookup;

    Lookup lookup() {
        if (lookup == null) {
            lookup = new Lookup(inputs, USUAL, Optional.ofNullable(target));
        }
        return lookup;
    }

    Lookup.Found found() {
        return lookup().requireFinding(id);
    }

    /** All files that may be read. */
    List<Path> inputs() {
        return Stream.concat(inputs.stream(), USUAL.stream()).toList();
    }
}
