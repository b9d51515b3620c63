package org.mpiconform.cli;

import com.sun.management.OperatingSystemMXBean;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.LocalHost;
import org.mpiconform.adapters.library.Launches;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.adapters.library.Vendor;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.model.rule.Capacity;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Shard;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.runner.Run;
import org.mpiconform.runner.bench.Settings;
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
            "  mpi-conform run --impl=mine --prefix /opt/mpi my-cases.mpic",
            "  mpi-conform run --impl=ompi@4.1.6,ompi@5.0.11 --jobs 2",
            "  mpi-conform run --impl=mpich --arch=native,s390x",
            "  mpi-conform run --container --impl=ompi --impl=mpich",
            "  mpi-conform run --mpicc mpicc --launcher 'srun -n {np} {exe}'",
            "  mpi-conform run --impl=ompi --baseline mpi.baseline",
            "  mpi-conform run --impl=ompi --shard 2/8 --out shard-2"
        })
final class RunCommand implements Callable<Integer> {
    private static final int LONGEST_TIMEOUT = 86_400;

    /** Ranks that wait for a processor look hung. */
    private static final int PROCESSORS_PER_JOB = 4;

    private final Surroundings surroundings;
    private final List<String> commandLine;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Parameters(paramLabel = "CASE_FILE", description = "Run these cases, and not the catalogue.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private CaseOptions chosen = new CaseOptions();

    @Option(names = "--shard", paramLabel = "I/N", description = "Only part I of N, counted from 1, for a job array.")
    private String part = Shard.WHOLE.toString();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the results and their reports go. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("mpi-conform-results");

    @Option(names = "--resume", description = "Go on where the interrupted run in that folder stopped.")
    private boolean resume;

    @Mixin
    private JudgingOptions judging = new JudgingOptions();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "When a call counts as hung. Default: ${DEFAULT-VALUE}.")
    private long timeout = Settings.DEFAULT.limit().toSeconds();

    @Option(
            names = "--start-timeout",
            paramLabel = "SECONDS",
            description = "How long a launch may take, MPI_Init included. Default: ${DEFAULT-VALUE}.")
    private long startTimeout = Target.USUAL_START.toSeconds();

    @Option(names = "--no-fork", description = "Never fork after MPI_Init. Each crash then costs a launch.")
    private boolean noFork;

    @Option(
            names = "--large",
            description = "Also run the cases that move more than 256 MiB in a call, where memory permits.")
    private boolean large;

    @Option(
            names = "--algorithms",
            description = "Also run the cases under each collective algorithm, and each one-sided and I/O component,"
                    + " that the library has.")
    private boolean algorithms;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many libraries run side by side. Default: one for every four processors.")
    private int jobs = Math.max(1, Runtime.getRuntime().availableProcessors() / PROCESSORS_PER_JOB);

    RunCommand(Surroundings surroundings, List<String> commandLine) {
        this.surroundings = surroundings;
        this.commandLine = commandLine;
    }

    @Override
    public Integer call() {
        Settings settings = settings();
        Scope scope = scope();
        Conclusion conclusion = new Conclusion(surroundings, out, judging);
        List<Case> cases = cases(scope.shard(), Architecture.REFERENCE);
        List<RecordedTarget> interrupted = resume ? InterruptedRun.in(out, scope) : List.of();
        Launches launches = new Launches(
                seconds("--start-timeout", startTimeout),
                cases.stream().mapToInt(Case::ranks).max().orElse(1));
        ProgressBar bar = new ProgressBar(surroundings);
        try (LocalHost host = new LocalHost(surroundings.environment());
                ResultsFile results = new ResultsFile(out)) {
            Libraries libraries = new Libraries(host, bar::notice, launches);
            Run run = new Run(libraries, settings, results, bar);
            run.resume(interrupted);
            Map<String, String> failed = Interruption.guard(
                    surroundings,
                    host,
                    results,
                    run::keepWhatIsFinished,
                    ", and the same command with --resume goes on from there",
                    () -> {
                        List<TargetRequest> requests = targets.requests(libraries::installedNames);
                        results.add(new Origin(
                                Main.VERSION, commandLine, Instant.now().toString()));
                        return run.of(
                                requests,
                                architecture -> files.isEmpty() ? cases(scope.shard(), architecture) : cases,
                                scope,
                                jobs);
                    });
            bar.clear();
            int status = conclusion.of(failed, results, scope.shard());
            if (targets.chooseNone() && run.targets() == 1 && failed.isEmpty()) {
                suggestLibraries();
            }
            return status;
        }
    }

    private Settings settings() {
        if (jobs < 1) {
            throw new BadInput("--jobs must be at least 1");
        }
        return new Settings(
                judging.edition(),
                judging.rulings(),
                seconds("--timeout", timeout),
                !noFork,
                new Capacity(large, spareMemory()));
    }

    /** It goes by all the memory and not by what is free, so that every run on one machine has the same cases. */
    private static long spareMemory() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() / 4 * 3;
    }

    private static Duration seconds(String option, long given) {
        if (given < 1 || given > LONGEST_TIMEOUT) {
            throw new BadInput(option + " must lie between 1 and " + LONGEST_TIMEOUT + " seconds");
        }
        return Duration.ofSeconds(given);
    }

    private Scope scope() {
        Shard shard = Shard.parse(part)
                .orElseThrow(() ->
                        new BadInput("--shard: expected I/N with I from 1 to N, such as 2/8, found '" + part + "'"));
        return chosen.scope(files, shard, targets.chooseNone()).and(Scope.Extra.ALGORITHMS, algorithms);
    }

    private List<Case> cases(Shard shard, Architecture architecture) {
        return chosen.cases(files, architecture).stream()
                .filter(each -> shard.holds(each.id()))
                .toList();
    }

    private void suggestLibraries() {
        PrintWriter text = surroundings.out();
        text.println("\nNo MPI library is installed, so only the built-in one was judged. To add a real one:");
        Stream.of(Vendor.MPICH, Vendor.OMPI)
                .forEach(vendor -> text.println("  " + vendor.word() + ": " + vendor.remedy()));
    }
}
