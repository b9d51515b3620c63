package org.mpiconform.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.LocalHost;
import org.mpiconform.adapters.library.Launches;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.random.Area;
import org.mpiconform.cases.random.RandomCases;
import org.mpiconform.gate.Baseline;
import org.mpiconform.model.rule.Capacity;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.runner.bench.Settings;
import org.mpiconform.runner.fuzz.Campaign;
import org.mpiconform.runner.fuzz.Fuzz;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code mpi-conform fuzz}. */
@Command(
        name = "fuzz",
        description = "Judges libraries on random programs, and shrinks what fails to a short list of causes.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform fuzz --impl=mpich --budget 10m",
            "  mpi-conform fuzz --impl=ompi --seed 7 --cases 100000 --area datatype",
            "  mpi-conform fuzz --impl=ompi --baseline mpi.baseline"
        })
final class FuzzCommand implements Callable<Integer> {
    private static final Pattern TIME = Pattern.compile("(?i)\\s*([1-9]\\d{0,5})\\s*(s|m|min|h|)\\s*");
    private static final Duration DEFAULT_BUDGET = Duration.ofMinutes(1);
    private static final Duration NO_LIMIT = Duration.ofDays(3650);

    private final Surroundings surroundings;
    private final List<String> commandLine;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Fixes the stream of cases. Default: a new one, which is printed.")
    private long seed = new Random().nextInt(Integer.MAX_VALUE);

    @Option(names = "--cases", paramLabel = "N", description = "Stop after judging this many on each library.")
    private @Nullable Long cases;

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            description =
                    "Stop after this long on each library, such as 90s, 10m or 2h. Default: 60s, unless there is --cases.")
    private @Nullable String budget;

    @Option(
            names = "--area",
            paramLabel = "AREA",
            split = ",",
            description = "datatype, status, file, window, collective, reduction, one-sided or message. Default: all.")
    private List<Area> areas = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Where the results go, and in DIR/findings the case of each finding. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("mpi-conform-fuzz");

    @Mixin
    private JudgingOptions judging = new JudgingOptions();

    FuzzCommand(Surroundings surroundings, List<String> commandLine) {
        this.surroundings = surroundings;
        this.commandLine = commandLine;
    }

    @Override
    public Integer call() {
        Campaign campaign = campaign();
        Optional<Baseline> baseline = judging.baseline().map(Baseline::read);
        Settings settings =
                new Settings(judging.edition(), judging.rulings(), Settings.DEFAULT.limit(), true, Capacity.USUAL);
        ProgressBar bar = new ProgressBar(surroundings);
        FindingFiles saved = new FindingFiles(out.resolve("findings"));
        try (LocalHost host = new LocalHost(surroundings.environment());
                ResultsFile results = new ResultsFile(out)) {
            Libraries libraries = new Libraries(host, bar::notice, Launches.upTo(RandomCases.MOST_RANKS));
            Fuzz fuzz = new Fuzz(libraries, settings, results, bar);
            Map<String, String> failed = Interruption.guard(surroundings, host, results, fuzz::keepWhatIsFound, () -> {
                List<TargetRequest> requests = targets.requests(libraries::installedNames);
                bar.notice("seed " + seed);
                results.add(new Origin(Main.VERSION, withSeed(), Instant.now().toString()));
                return fuzz.of(requests, campaign, finding -> {
                    saved.save(finding);
                    bar.notice(finding.target() + ": " + finding.summary());
                });
            });
            bar.clear();
            results.finish();
            List<RecordedTarget> finished = results.hasBegun()
                    ? ResultsReader.read(List.of(results.path())).targets().stream()
                            .filter(target -> !failed.containsKey(target.name()))
                            .toList()
                    : List.of();
            saved.keepOnlyThoseOf(finished, failed.isEmpty());
            return new FuzzConclusion(surroundings, seed, baseline, judging.verbose())
                    .of(finished, failed, fuzz.counts(), results);
        }
    }

    private Campaign campaign() {
        if (cases != null && cases < 1) {
            throw new BadInput("--cases must be at least 1");
        }
        Duration limit = budget != null ? duration(budget) : cases == null ? DEFAULT_BUDGET : NO_LIMIT;
        return new Campaign(
                seed,
                areas.isEmpty() ? EnumSet.allOf(Area.class) : EnumSet.copyOf(areas),
                cases == null ? Long.MAX_VALUE : cases,
                limit);
    }

    private static Duration duration(String typed) {
        Matcher time = TIME.matcher(typed);
        if (!time.matches()) {
            throw new BadInput("--budget: expected a time such as 90s, 10m or 2h, found '" + typed + "'");
        }
        long amount = Long.parseLong(time.group(1));
        return switch (time.group(2).toLowerCase(Locale.ROOT)) {
            case "h" -> Duration.ofHours(amount);
            case "m", "min" -> Duration.ofMinutes(amount);
            default -> Duration.ofSeconds(amount);
        };
    }

    private List<String> withSeed() {
        boolean given = commandLine.stream().anyMatch(word -> word.startsWith("--seed"));
        return given
                ? commandLine
                : Stream.concat(commandLine.stream(), Stream.of("--seed=" + seed))
                        .toList();
    }
}
