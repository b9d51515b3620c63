package org.mpiconform.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.adapters.host.LocalHost;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.adapters.library.Vendor;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.CaseFiles;
import org.mpiconform.cases.Selection;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.reports.console.RunText;
import org.mpiconform.reports.json.Records;
import org.mpiconform.reports.json.ResultsFile;
import org.mpiconform.reports.results.RunResult;
import org.mpiconform.reports.results.Verdict;
import org.mpiconform.runner.Run;
import org.mpiconform.runner.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform run}. */
@Command(
        name = "run",
        description =
                "Runs cases on libraries, and says where each breaks the standard and where they read it differently.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform run --impl=ompi --impl=mpich",
            "  mpi-conform run --impl=mpich@5.0.2 --select 'status/*'",
            "  mpi-conform run --impl=mine --prefix /opt/mpi my-cases.mpic"
        })
final class RunCommand implements Callable<Integer> {
    private static final int LONGEST_TIMEOUT = 86_400;

    private final Surroundings surroundings;
    private final List<String> commandLine;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Parameters(paramLabel = "CASE_FILE", description = "Run these cases, and not the catalogue.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--select",
            paramLabel = "GLOB",
            description = "Only cases whose id matches; * stands for any text.")
    private List<String> globs = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "Where results.jsonl goes. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("mpi-conform-results");

    @Option(
            names = "--edition",
            paramLabel = "N",
            description = "Judge by MPI-3.1, 4.0, 4.1 or 5.0. Default: what each library claims.")
    private @Nullable Edition edition;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "When a call counts as hung. Default: ${DEFAULT-VALUE}.")
    private long timeout = Settings.DEFAULT.limit().toSeconds();

    @Option(names = "--no-fork", description = "Never fork after MPI_Init. Each crash then costs a launch.")
    private boolean noFork;

    RunCommand(Surroundings surroundings, List<String> commandLine) {
        this.surroundings = surroundings;
        this.commandLine = commandLine;
    }

    @Override
    public Integer call() {
        if (timeout < 1 || timeout > LONGEST_TIMEOUT) {
            throw new BadInput("--timeout must lie between 1 and " + LONGEST_TIMEOUT + " seconds");
        }
        ProgressBar bar = new ProgressBar(surroundings);
        try (Host host = new LocalHost(surroundings.environment());
                ResultsFile results = new ResultsFile(out)) {
            Libraries libraries = new Libraries(host, surroundings.environment(), bar::notice);
            Run run = new Run(
                    libraries,
                    new Settings(Optional.ofNullable(edition), Duration.ofSeconds(timeout), !noFork),
                    results,
                    bar);
            RunResult result = Interruption.guard(surroundings, host, results, run, () -> {
                List<TargetRequest> requests = targets.requests(libraries::installedNames);
                List<Case> cases = new Selection(globs).of(files.isEmpty() ? Catalogue.all() : CaseFiles.load(files));
                results.add(Records.run(Main.VERSION, commandLine, Instant.now()));
                return run.of(requests, cases);
            });
            bar.clear();
            return report(result, results);
        }
    }

    private int report(RunResult result, ResultsFile results) {
        PrintWriter text = surroundings.out();
        text.print(RunText.of(result));
        if (results.hasBegun()) {
            text.println("Results: " + results.path());
        }
        if (targets.chooseNone()
                && result.targets().size() == 1
                && result.failed().isEmpty()) {
            text.println("\nNo MPI library is installed, so only the built-in one was judged. To add a real one:");
            Stream.of(Vendor.MPICH, Vendor.OMPI)
                    .forEach(vendor -> text.println("  " + vendor.word() + ": " + vendor.remedy()));
        }
        text.flush();
        result.failed()
                .forEach(
                        (target, reason) -> surroundings.complain("mpi-conform: cannot run " + target + ": " + reason));
        if (!result.isComplete()) {
            return Exit.INCOMPLETE;
        }
        return result.any(Verdict.VIOLATION) ? Exit.GATE_FAILS : Exit.OK;
    }
}
