package org.mpiconform.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.mpiconform.adapters.recorder.RecorderSources;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.text.Page;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform recorder}. */
@Command(
        name = "recorder",
        description = "Writes what a machine without Java needs to record a program for 'check'.",
        footerHeading = "%nExample:%n",
        footer = {
            "  mpi-conform recorder recorder",
            "  sh recorder/record.sh run1 srun ./app input.dat     (on the cluster)",
            "  mpi-conform check --impl=mpich --recording run1"
        })
final class RecorderCommand implements Callable<Integer> {
    private final Surroundings surroundings;

    @Parameters(paramLabel = "DIR", description = "A folder that is new or empty.")
    private Path folder = Path.of("");

    RecorderCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        String[] present = folder.toAbsolutePath().toFile().list();
        if (Files.exists(folder) && (present == null || present.length > 0)) {
            throw new BadInput(folder + " is not an empty folder; name a new one");
        }
        RecorderSources.all().forEach((name, text) -> TextFiles.replace(folder.resolve(name), text));
        surroundings
                .out()
                .print(new Page()
                        .line("Wrote " + folder + ". Where the program runs:")
                        .line("  sh " + folder.resolve("record.sh") + " RECORDING COMMAND..."));
        return Exit.OK;
    }
}
