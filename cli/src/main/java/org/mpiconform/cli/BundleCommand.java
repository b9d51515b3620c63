package org.mpiconform.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.results.Shard;
import org.mpiconform.results.text.Page;
import org.mpiconform.runner.bundle.Bundle;
import org.mpiconform.runner.bundle.Observations;
import org.mpiconform.runner.bundle.Planner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform bundle}. */
@Command(
        name = "bundle",
        description =
                "Writes the probe's sources, the cases and a shell script, to run where there is mpicc and a launcher but no Java.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform bundle job",
            "  sh job/run.sh --launcher 'srun -n {np} {exe}'     (on the cluster)",
            "  mpi-conform judge job/observations.txt",
            "  mpi-conform bundle files-only --select 'file/*'"
        })
final class BundleCommand implements Callable<Integer> {
    private final Surroundings surroundings;

    @Parameters(index = "0", paramLabel = "DIR", description = "A new or empty folder.")
    private Path folder = Path.of("");

    @Parameters(index = "1..*", paramLabel = "CASE_FILE", description = "Take these cases, and not the catalogue.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private CaseOptions chosen = new CaseOptions();

    @Option(
            names = "--like",
            paramLabel = "OBSERVATIONS",
            description = "Plan for the sizes and alignments that an earlier bundle met. Default: x86-64 Linux.")
    private @Nullable Path like;

    BundleCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        String[] inside = folder.toAbsolutePath().toFile().list();
        if (inside == null ? Files.exists(folder) : inside.length > 0) {
            throw new BadInput(folder + " exists and is not an empty folder; a bundle overwrites nothing");
        }
        Planner planner =
                like == null ? Planner.USUAL : Observations.read(like).get(0).plannerForItsPlatform();
        List<Case> cases = chosen.cases(files, planner.architecture());
        Bundle.of(cases, chosen.scope(files, Shard.WHOLE, false), planner, Main.VERSION)
                .forEach(this::write);
        surroundings
                .out()
                .print(new Page()
                        .line("Wrote " + Page.counted(cases.size(), "case") + " to " + folder
                                + ". Copy it to a folder that all nodes see, and there:")
                        .line("  sh run.sh --launcher 'srun -n {np} {exe}'")
                        .line("Then bring back observations.txt for 'mpi-conform judge'."));
        return Exit.OK;
    }

    private void write(String name, byte[] bytes) {
        Path file = folder.resolve(name);
        TextFiles.replace(file, new String(bytes, StandardCharsets.UTF_8));
        if (name.equals("run.sh")) {
            file.toFile().setExecutable(true, false);
        }
    }
}
