package org.mpiconform.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.LocalHost;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.Model;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.reports.console.Shell;
import org.mpiconform.reports.console.SiteText;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Shard;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Release;
import org.mpiconform.results.text.Page;
import org.mpiconform.runner.Run;
import org.mpiconform.runner.bench.Settings;
import org.mpiconform.runner.check.Check;
import org.mpiconform.runner.check.Recording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform check}. */
@Command(
        name = "check",
        description =
                "Runs your own MPI program, and says for each call site whether the program or the library is at fault.",
        sortOptions = false,
        exitCodeList = {
            "0:no defect and no error",
            "1:a library defect or a program error",
            "2:bad usage or input",
            "3:nothing was recorded, or the program failed and no site says why"
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform check --impl=ompi -- mpiexec -n 4 ./app input.dat",
            "  mpi-conform check --impl=mpich --timeout 60 -- mpiexec -n 2 python3 hangs.py",
            "  mpi-conform check --impl=mpich@5.0.2 --recording run1"
        })
final class CheckCommand implements Callable<Integer> {
    private static final Duration RESOLVING = Duration.ofMinutes(10);

    private final Surroundings surroundings;
    private final List<String> commandLine;

    @Parameters(paramLabel = "COMMAND", description = "After --: what starts the program, as you would type it.")
    private List<String> command = new ArrayList<>();

    @Option(names = "--recording", paramLabel = "DIR", description = "Judge what was recorded before or elsewhere.")
    private @Nullable Path recorded;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Stop the program after so long. Ctrl-C does too.")
    private @Nullable Long timeout;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the results, the recording and recorded.mpic go. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("mpi-conform-check");

    @Option(
            names = "--edition",
            paramLabel = "N",
            description = "Judge by this edition. Default: what the library claims.")
    private @Nullable Edition edition;

    @Option(names = "--verbose", description = "Print every site.")
    private boolean verbose;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    /** Why the outcomes may not be all that there is to say. */
    private final List<String> gaps = new ArrayList<>();

    CheckCommand(Surroundings surroundings, List<String> commandLine) {
        this.surroundings = surroundings;
        this.commandLine = commandLine;
    }

    @Override
    public Integer call() {
        if (command.isEmpty() == (recorded == null)) {
            throw new BadInput("give either the program's command after --, or --recording DIR");
        }
        if (timeout != null && timeout < 1) {
            throw new BadInput("--timeout must be at least 1");
        }
        TextFiles.requireOwn(out.resolve(Check.CASE_FILE), Check.HEADING);
        try (RecordedRun program = new RecordedRun(surroundings)) {
            return program.exit(check(program));
        }
    }

    private int check(RecordedRun program) {
        ProgressBar bar = new ProgressBar(surroundings);
        try (LocalHost host = new LocalHost(surroundings.environment());
                ResultsFile results = new ResultsFile(out)) {
            Libraries libraries = new Libraries(host, bar::notice);
            TargetRequest request = library(libraries);
            Settings settings = new Settings(Optional.ofNullable(edition), Settings.DEFAULT.limit(), true);
            Run run = new Run(libraries, settings, results, bar);
            Model model = Interruption.guard(surroundings, host, results, () -> {}, () -> run.model(request));
            Recording recording = recorded != null ? reread(recorded) : record(program, run.prepare(request), host);
            if (recording.isEmpty()) {
                gaps.add("nothing was recorded: the program must call MPI_Init, be linked dynamically with "
                        + request.name() + ", and run where LD_PRELOAD reaches it");
                return Conclusion.exit(surroundings, gaps, false);
            }
            gaps.addAll(recording.gaps());
            Supplier<RecordedTarget> judging = () -> judge(new Check(recording, model), run, request, results);
            RecordedTarget target = program.wasInterrupted()
                    ? judging.get()
                    : Interruption.guard(surroundings, host, results, run::keepWhatIsFinished, judging);
            bar.clear();
            return conclude(target, results);
        }
    }

    private TargetRequest library(Libraries libraries) {
        List<TargetRequest> all = targets.requests(libraries::installedNames).stream()
                .filter(request -> !request.isBuiltIn() || (recorded != null && !targets.chooseNone()))
                .toList();
        if (all.size() != 1) {
            throw new BadInput("name the program's MPI library with --impl, --prefix or --mpicc"
                    + (all.isEmpty()
                            ? ""
                            : ": one of "
                                    + all.stream().map(TargetRequest::name).collect(Collectors.joining(", "))));
        }
        return all.get(0);
    }

    private Recording reread(Path folder) {
        Recording recording = Recording.read(folder);
        if (!recording.isEmpty()) {
            Release library = Release.of(recording.library());
            surroundings.out().println("Recorded on " + library.library() + " " + library.version());
        }
        Path status = folder.resolve("status.txt");
        if (Files.isRegularFile(status)) {
            RecordedRun.failure(TextFiles.start(status).strip()).ifPresent(gaps::add);
        }
        return recording;
    }

    private Recording record(RecordedRun program, Target target, LocalHost host) {
        Path folder = out.resolve("recording").toAbsolutePath();
        TextFiles.clear(folder, Recording::isOwn);
        Path preload = target.buildRecorder(folder);
        program.record(command, preload, folder, Optional.ofNullable(timeout).map(Duration::ofSeconds))
                .ifPresent(gaps::add);
        host.run(List.of("sh", preload.resolveSibling("lines.sh").toString(), folder.toString()), Map.of(), RESOLVING);
        return Recording.read(folder);
    }

    private RecordedTarget judge(Check check, Run run, TargetRequest request, ResultsFile results) {
        results.add(new Origin(Main.VERSION, commandLine, Instant.now().toString()));
        TextFiles.replace(out.resolve(Check.CASE_FILE), check.text());
        Scope scope = Scope.of(List.of(Check.CASE_FILE), List.of(), Shard.WHOLE, false);
        run.withoutEnd(List.of(request), architecture -> check.toRun(), scope, 1)
                .forEach((name, why) -> {
                    throw new CannotRun("cannot run " + name + ": " + why);
                });
        RecordedTarget target =
                ResultsReader.read(List.of(results.path())).targets().get(0);
        gaps.forEach(gap -> results.add(new Line.Warning(target.name(), gap)));
        target.sites().addAll(check.sites(target));
        target.sites().forEach(results::add);
        run.end();
        return target;
    }

    private int conclude(RecordedTarget target, ResultsFile file) {
        file.finish();
        surroundings.out().print(SiteText.of(target, List.of(Shell.path(out)), verbose));
        surroundings
                .out()
                .print(new Page()
                        .line("Cases:   " + out.resolve(Check.CASE_FILE))
                        .line("Results: " + file.path()));
        Conclusion.writeReports(surroundings, out, ResultsReader.read(List.of(file.path())), Optional.empty());
        if (target.sites().isEmpty()) {
            gaps.add("nothing was recorded: the program made no call that takes a datatype");
        } else if (target.count(Verdict.ERROR) > 0) {
            gaps.add(Page.counted(target.count(Verdict.ERROR), "case") + " could not be run");
        }
        int incomplete = Conclusion.exit(surroundings, gaps, false);
        return target.sites().stream().anyMatch(site -> site.outcome().isProblem()) ? Exit.GATE_FAILS : incomplete;
    }
}
