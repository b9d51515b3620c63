package org.mpiconform.runner.triage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Simplifications;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.results.Observation;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Job;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;

/**
 * Makes failing cases smaller while they stay correct programs and fail in the same way. Many are shrunk side by side,
 * since a round trip to the probe costs more than most candidates do.
 */
final class Shrinker {
    private static final int MOST_STEPS = 300;
    private static final int MOST_HANGS = 40;
    private static final int MOST_REMEMBERED = 60_000;

    /** A case, and the failure that it is to keep. */
    record Goal(Case original, Observation violation) {
        Symptom symptom() {
            return Symptom.of(violation);
        }
    }

    private record Start(Sketch sketch, Symptom symptom) {}

    /** What has been found out about a candidate. */
    private static final class Known {
        /** Empty if it is not a correct program. */
        final Optional<Set<Trait>> corners;

        /** Null until it has been run. */
        @Nullable
        Set<Symptom> symptoms;

        Known(Job job) {
            corners = job.isCorrect()
                    ? Optional.of(Features.guarded(job.script().program(), job.traces()))
                    : Optional.empty();
        }
    }

    private final Bench bench;
    private final boolean isolating;
    private final Map<Sketch, Known> known = new HashMap<>();

    /** Where one step leads; to the same case if nowhere. Different cases soon shrink to the same ones, so each step is sought once. */
    private final Map<Start, Sketch> steps = new HashMap<>();

    /** The candidates of the next round trip. */
    private final Map<Known, Job> wanted = new LinkedHashMap<>();

    /** Without {@code isolating}, candidates share processes and may damage each other, so the result must be tried alone. */
    Shrinker(Bench bench, boolean isolating) {
        this.bench = bench;
        this.isolating = isolating;
    }

    /** For each goal the smallest case found, or the original if none of its simplifications fails in the same way. */
    List<Case> shrink(List<Goal> goals) {
        if (known.size() > MOST_REMEMBERED) {
            known.clear();
            steps.clear();
        }
        List<Optional<Start>> starts = goals.stream()
                .map(goal -> Sketch.of(goal.original).map(sketch -> new Start(sketch, goal.symptom())))
                .toList();
        List<Walk> walks = new ArrayList<>();
        starts.stream().flatMap(Optional::stream).filter(this::claim).forEach(start -> walks.add(new Walk(start)));
        while (!walks.isEmpty()) {
            walks.removeIf(walk -> !walk.advance());
            runWanted();
        }
        return IntStream.range(0, goals.size())
                .mapToObj(i -> starts.get(i)
                        .map(this::end)
                        .filter(end -> !starts.get(i).get().sketch.equals(end))
                        .map(end -> end.toCase(goals.get(i).original.id()))
                        .orElseGet(() -> unshrunk(goals.get(i), starts.get(i))))
                .toList();
    }

    /** Returns whether nobody has yet sought a step from here. */
    private boolean claim(Start start) {
        return steps.putIfAbsent(start, start.sketch) == null;
    }

    private Sketch end(Start start) {
        Sketch next = steps.getOrDefault(start, start.sketch);
        return next.equals(start.sketch) ? next : end(new Start(next, start.symptom));
    }

    /** The case as a shrunk one is written, if it still fails so. */
    private Case unshrunk(Goal goal, Optional<Start> start) {
        return start.map(Start::sketch)
                .filter(sketch -> {
                    Known facts = learn(sketch, corners -> true);
                    runWanted();
                    return facts.symptoms != null && facts.symptoms.contains(goal.symptom());
                })
                .map(sketch -> sketch.toCase(goal.original.id()))
                .orElse(goal.original);
    }

    /** Has the candidate run in the next round trip, if it is correct, has not been run, and its corners are allowed. */
    private Known learn(Sketch candidate, Predicate<Set<Trait>> allowed) {
        Known facts = known.get(candidate);
        Job job = null;
        if (facts == null) {
            job = plan(candidate);
            facts = new Known(job);
            known.put(candidate, facts);
        }
        if (facts.symptoms == null && facts.corners.filter(allowed).isPresent() && !wanted.containsKey(facts)) {
            wanted.put(facts, job == null ? plan(candidate) : job);
        }
        return facts;
    }

    private Job plan(Sketch sketch) {
        return Job.of(sketch.toCase("candidate"), bench.model());
    }

    private void runWanted() {
        Map<Integer, List<Known>> byRanks = new TreeMap<>();
        wanted.forEach((facts, job) -> byRanks.computeIfAbsent(job.subject().ranks(), ranks -> new ArrayList<>())
                .add(facts));
        for (List<Known> some : byRanks.values()) {
            List<Job> jobs = some.stream()
                    .map(facts -> Objects.requireNonNull(wanted.remove(facts)))
                    .toList();
            List<Trial> trials =
                    isolating ? bench.eachAlone(jobs.stream().map(Job::subject).toList()) : bench.run(jobs);
            for (int i = 0; i < trials.size(); i++) {
                some.get(i).symptoms = trials.get(i).symptoms();
            }
        }
    }

    /** Takes steps from one case until there is none, or it comes to a case from which another has gone on. */
    private final class Walk {
        private Start here;
        private Iterator<Sketch> candidates = Collections.emptyIterator();
        private Optional<Set<Trait>> corners = Optional.empty();
        private @Nullable Sketch awaited;
        private int taken;
        private int hangs;

        Walk(Start start) {
            here = start;
            look();
        }

        private void look() {
            candidates = Simplifications.of(here.sketch, bench.architecture()).iterator();
            corners = learn(here.sketch, any -> false).corners;
        }

        /** A step may not bring in a corner that the case did not have, or it would slip to another fault with the same symptom. */
        private boolean allows(Set<Trait> others) {
            return corners.isEmpty() || corners.get().containsAll(others);
        }

        /** Goes on until it needs a round trip, and returns false if it has ended instead. */
        boolean advance() {
            while (awaited != null || candidates.hasNext()) {
                Sketch candidate = awaited == null ? candidates.next() : awaited;
                Known facts = learn(candidate, others -> hangs < MOST_HANGS && allows(others));
                boolean allowed = facts.corners.filter(this::allows).isPresent();
                if (allowed && wanted.containsKey(facts)) {
                    awaited = candidate;
                    return true;
                }
                Set<Symptom> symptoms = allowed && facts.symptoms != null ? facts.symptoms : Set.of();
                hangs += awaited != null && symptoms.stream().anyMatch(Symptom::isHang) ? 1 : 0;
                awaited = null;
                if (symptoms.contains(here.symptom)) {
                    steps.put(here, candidate);
                    here = new Start(candidate, here.symptom);
                    if (++taken == MOST_STEPS || !claim(here)) {
                        return false;
                    }
                    look();
                }
            }
            return false;
        }
    }
}
