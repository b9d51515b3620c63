package org.mpiconform.runner.fuzz;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.cases.random.RandomCases;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Shard;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.runner.Progress;
import org.mpiconform.runner.Recorder;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Settings;

/** Runs a campaign on each target in turn. A target that cannot be run does not lose the others' findings. */
public final class Fuzz {
    private final Libraries libraries;
    private final Settings settings;
    private final ResultsFile results;
    private final Progress progress;
    private final Map<String, Campaign.Counts> counts = new LinkedHashMap<>();
    private volatile @Nullable FuzzRun current;

    public Fuzz(Libraries libraries, Settings settings, ResultsFile results, Progress progress) {
        this.libraries = libraries;
        this.settings = settings;
        this.results = results;
        this.progress = progress;
    }

    /**
     * {@code found} is told of each finding as soon as it is confirmed.
     *
     * @return for each target that could not be run, the cause and the remedy
     */
    public Map<String, String> of(List<TargetRequest> requests, Campaign campaign, Consumer<RecordedFinding> found) {
        Scope scope =
                Scope.of(List.of(RandomCases.FILE), List.of(RandomCases.idsOf(campaign.seed())), Shard.WHOLE, false);
        Map<String, String> failed = new LinkedHashMap<>();
        for (TargetRequest request : requests) {
            try {
                Target target = libraries.prepare(request);
                try (Bench bench = new Bench(target, settings, libraries::requireRoom)) {
                    FuzzRun run = new FuzzRun(
                            bench,
                            campaign,
                            new Recorder(bench.tested(request.name()), List.of(scope), results),
                            finding -> found.accept(finding.recorded(request.name())));
                    current = run;
                    run.run(progress);
                    run.finish();
                    counts.put(request.name(), run.counts());
                }
            } catch (CannotRun e) {
                keepWhatIsFound();
                failed.put(request.name(), String.valueOf(e.getMessage()));
                results.add(new Line.Failure(request.name(), String.valueOf(e.getMessage())));
            }
        }
        results.add(new Line.End(
                counts.values().stream().mapToLong(Campaign.Counts::judged).sum(), results.cases()));
        results.flush();
        return failed;
    }

    /** By the name of the target. */
    public Map<String, Campaign.Counts> counts() {
        return counts;
    }

    /** May be called from another thread. */
    public void keepWhatIsFound() {
        FuzzRun run = current;
        if (run != null) {
            run.finish();
        }
    }
}
