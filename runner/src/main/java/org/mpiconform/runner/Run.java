package org.mpiconform.runner;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Tested;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Settings;
import org.mpiconform.runner.replay.Resumed;
import org.mpiconform.runner.triage.CrossCheck;

/** Runs cases on several targets, some side by side. A target that cannot be run does not lose the others' results. */
public final class Run {
    /** The model recurses over nested types. */
    private static final long STACK_BYTES = 64L << 20;

    private final Libraries libraries;
    private final Settings settings;
    private final ResultsFile results;
    private final Progress progress;
    private final Map<String, Target> prepared = new ConcurrentHashMap<>();
    private final Map<String, TargetRun> begun = new ConcurrentHashMap<>();
    private final Map<String, String> failures = new ConcurrentHashMap<>();

    private final Map<String, RecordedTarget> interrupted = new HashMap<>();

    public Run(Libraries libraries, Settings settings, ResultsFile results, Progress progress) {
        this.libraries = libraries;
        this.settings = settings;
        this.results = results;
        this.progress = progress;
    }

    /**
     * {@code scope} says how the cases were chosen, and {@code jobs} how many targets may run at a time.
     *
     * @return for each target that could not be run, the cause and the remedy
     */
    public Map<String, String> of(
            List<TargetRequest> requests, Function<Architecture, List<Case>> cases, Scope scope, int jobs) {
        Map<String, String> failed = withoutEnd(requests, cases, scope, jobs);
        end();
        return failed;
    }

    /** Takes over what an interrupted run has recorded of these targets. */
    public void resume(List<RecordedTarget> targets) {
        targets.forEach(target -> interrupted.put(target.name(), target));
    }

    public void end() {
        results.add(new Line.End(results.cases()));
        results.flush();
    }

    /** The same for a caller that has more to add to the results before their {@link #end}. */
    public Map<String, String> withoutEnd(
            List<TargetRequest> requests, Function<Architecture, List<Case>> cases, Scope scope, int jobs) {
        all(requests, cases, scope, jobs);
        results.flush();
        Map<String, String> failed = new LinkedHashMap<>();
        requests.forEach(request ->
                Optional.ofNullable(failures.get(request.name())).ifPresent(why -> failed.put(request.name(), why)));
        return failed;
    }

    private void all(List<TargetRequest> requests, Function<Architecture, List<Case>> cases, Scope scope, int jobs) {
        ExecutorService threads =
                Executors.newFixedThreadPool(jobs, work -> new Thread(null, work, "target", STACK_BYTES));
        try {
            Map<String, CompletableFuture<Optional<List<RecordedFinding>>>> outcomes = new LinkedHashMap<>();
            CompletableFuture<?> announced = CompletableFuture.completedFuture(scope);
            for (TargetRequest request : requests) {
                Turn turn = new Turn(announced, new CompletableFuture<>());
                outcomes.put(
                        request.name(), CompletableFuture.supplyAsync(() -> on(request, cases, scope, turn), threads));
                announced = turn.over;
            }
            Map<String, List<RecordedFinding>> finished = new LinkedHashMap<>();
            outcomes.forEach((name, outcome) -> outcome.join().ifPresent(findings -> finished.put(name, findings)));
            crossCheck(finished, threads);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            threads.shutdownNow();
        }
    }

    private void crossCheck(Map<String, List<RecordedFinding>> finished, ExecutorService threads) {
        List<CompletableFuture<List<Line>>> checks = finished.keySet().stream()
                .map(own -> CompletableFuture.supplyAsync(
                        () -> new CrossCheck(own, finished, progress)
                                .run(() -> bench(Objects.requireNonNull(prepared.get(own)))),
                        threads))
                .toList();
        checks.forEach(check -> check.join().forEach(results::add));
    }

    private Bench bench(Target target) {
        return new Bench(target, settings, libraries::requireRoom);
    }

    /** Targets enter the results in the order in which they were named, whichever is ready first. */
    private record Turn(CompletableFuture<?> earlier, CompletableFuture<Boolean> over) {
        void await() {
            earlier.join();
        }

        void pass() {
            await();
            over.complete(true);
        }
    }

    /** A library is prepared once. */
    public Target prepare(TargetRequest request) {
        Target target = prepared.containsKey(request.name())
                ? Objects.requireNonNull(prepared.get(request.name()))
                : libraries.prepare(request);
        prepared.put(request.name(), target);
        return target;
    }

    /** That by which a library will be judged. */
    public Model model(TargetRequest request) {
        try (Bench bench = bench(prepare(request))) {
            return bench.model();
        }
    }

    private Optional<List<RecordedFinding>> on(
            TargetRequest request, Function<Architecture, List<Case>> cases, Scope scope, Turn turn) {
        String name = request.name();
        try (Bench bench = bench(prepare(request))) {
            List<Case> own = cases.apply(bench.architecture());
            Tested tested = bench.tested(name);
            Optional<Resumed> resumed =
                    Optional.ofNullable(interrupted.get(name)).map(earlier -> new Resumed(earlier, tested, own));
            turn.await();
            Recorder recorder = new Recorder(tested, List.of(scope), results);
            Optional<RecordedTarget> finished = resumed.flatMap(Resumed::finished);
            if (finished.isPresent()) {
                recorder.copy(finished.get());
                return Optional.of(List.copyOf(finished.get().findings().values()));
            }
            TargetRun run = new TargetRun(bench, recorder, progress, resumed);
            begun.put(name, run);
            turn.pass();
            return Optional.of(
                    run.run(own).stream().map(finding -> finding.recorded(name)).toList());
        } catch (CannotRun e) {
            turn.await();
            Optional.ofNullable(begun.get(name)).ifPresent(TargetRun::recordAccused);
            failures.put(name, String.valueOf(e.getMessage()));
            results.add(new Line.Failure(name, String.valueOf(e.getMessage())));
            return Optional.empty();
        } finally {
            begun.remove(name);
            turn.pass();
        }
    }

    /** How many targets were ready to run. */
    public int targets() {
        return prepared.size();
    }

    /** Adds the violations that still wait for their findings. May be called from another thread. */
    public void keepWhatIsFinished() {
        begun.values().forEach(TargetRun::recordAccused);
    }
}
