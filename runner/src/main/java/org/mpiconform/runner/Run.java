package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.cases.Case;
import org.mpiconform.reports.json.Records;
import org.mpiconform.reports.json.ResultsFile;
import org.mpiconform.reports.results.RunResult;
import org.mpiconform.reports.results.Scope;
import org.mpiconform.reports.results.TargetResult;

/** Runs cases on each target in turn. A target that cannot be run does not lose the others' results. */
public final class Run {
    private final Libraries libraries;
    private final Settings settings;
    private final ResultsFile results;
    private final Progress progress;
    private volatile @Nullable TargetRun current;

    public Run(Libraries libraries, Settings settings, ResultsFile results, Progress progress) {
        this.libraries = libraries;
        this.settings = settings;
        this.results = results;
        this.progress = progress;
    }

    /** {@code scope} says how the cases were chosen. */
    public RunResult of(List<TargetRequest> requests, List<Case> cases, Scope scope) {
        List<TargetResult> finished = new ArrayList<>();
        Map<String, String> failed = new LinkedHashMap<>();
        for (TargetRequest request : requests) {
            try {
                finished.add(on(request, cases, scope));
            } catch (CannotRun e) {
                keepWhatIsFinished();
                failed.put(request.name(), String.valueOf(e.getMessage()));
                results.add(Records.failure(request.name(), String.valueOf(e.getMessage())));
            }
        }
        results.add(Records.end(
                finished.stream().mapToInt(target -> target.tally().total()).sum()));
        results.flush();
        return new RunResult(finished, failed);
    }

    private TargetResult on(TargetRequest request, List<Case> cases, Scope scope) {
        Target target = libraries.prepare(request);
        try (Bench bench = new Bench(target, settings)) {

            TargetRun run =
                    new TargetRun(bench, new Recorder(bench.tested(request.name()), List.of(scope), results), progress);
            current = run;
            return run.run(cases);
        }
    }

    /** Adds the violations that still wait for their findings. May be called from another thread. */
    public void keepWhatIsFinished() {
        TargetRun run = current;
        if (run != null) {
            run.recordAccused();
        }
    }
}
