package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.reports.console.Shell;
import org.mpiconform.results.Scope;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Part;
import org.mpiconform.results.recorded.RecordedTarget;

/** Finds what {@code run --resume} goes on from. */
final class InterruptedRun {
    private InterruptedRun() {}

    /** None if the folder has no results, so that a job script can always say {@code --resume}. */
    static List<RecordedTarget> in(Path folder, Scope scope) {
        Optional<Path> file = Stream.of(ResultsFile.UNFINISHED, ResultsFile.NAME)
                .map(folder::resolve)
                .filter(path -> path.toFile().length() > 0)
                .findFirst();
        if (file.isEmpty()) {
            return List.of();
        }
        Part part = ResultsReader.parts(List.of(file.get())).get(0);
        if (part.ended()) {
            throw new BadInput("--resume: the run in " + folder + " has finished; leave the option out to run anew");
        }
        if (!part.origin().version().equals(Main.VERSION)) {
            throw new BadInput("--resume: " + file.get() + " was written by version "
                    + part.origin().version() + "; leave the option out to start anew");
        }
        if (part.targets().stream().anyMatch(target -> !target.scopes().equals(List.of(scope)))) {
            throw new BadInput("--resume: the interrupted run chose other cases. It was: "
                    + Shell.command(part.origin().command()));
        }
        return part.targets();
    }
}
