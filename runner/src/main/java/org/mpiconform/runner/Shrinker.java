package org.mpiconform.runner;

import java.util.ArrayList;
import org.mpiconform.cases.Case;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.util.Set;
import org.mpiconform.cases.shrink.Simplifications;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.model.Trace;
import org.mpiconform.reports.results.Verdict;

/** Makes a failing case smaller while it stays a correct program and fails in the same way. */
final class Shrinker {
    /** Candidates are small, and a hang that only this limit makes is caught when the finding is confirmed. */
    private static final Duration QUICK = Duration.ofSeconds(1);

    private static final int MOST_STEPS = 300;
    private static final int MOST_HANGS = 12;

    /** What a candidate showed; {@code clean} if it has no stop under any reading, and no dispute. */
    private record Seen(Set<Symptom> symptoms, boolean clean) {}

    private record Start(Sketch sketch, Symptom symptom) {}

    private final Bench bench;
    private final boolean isolating;
    private final Map<Sketch, Seen> seen = new HashMap<>();

    /** Different cases soon shrink to the same ones, so each path is walked once. */
    private final Map<Start, Sketch> ends = new HashMap<>();

    private int hangs;

    /** With {@code isolating}, each candidate gets a process of its own, which is slower. */
    Shrinker(Bench bench, boolean isolating) {
        this.bench = bench;
        this.isolating = isolating;
    }

    /** The smallest case found, or the original if none of its simplifications fails in the same way. */
    Case shrink(Case original, Symptom symptom) {
        Sketch current = Sketch.of(original).orElse(null);
        if (current == null) {
            return original;
        }
        hangs = 0;
        List<Start> path = new ArrayList<>();
        Sketch first = current;
        while (path.size() < MOST_STEPS) {
            Start start = new Start(current, symptom);
            Sketch next = ends.containsKey(start) ? null : step(current, symptom);
            path.add(start);
            if (next == null) {
                current = ends.getOrDefault(start, current);
                break;
            }
            current = next;
        }
        for (Start start : path) {
            ends.put(start, current);
        }
        return current.equals(first) && !see(first).symptoms.contains(symptom) ? original : current.toCase(original.id());
    }

    private @Nullable Sketch step(Sketch current, Symptom symptom) {
        Seen before = seen.get(current);
        for (Sketch candidate : Simplifications.of(current)) {
            if (hangs >= MOST_HANGS && !seen.containsKey(candidate)) {
                return null;
            }
            Seen after = see(candidate);
            if (after.symptoms.contains(symptom) && (after.clean || before == null || !before.clean)) {
                return candidate;
            }
        }
        return null;
    }

    private Seen see(Sketch candidate) {
        Seen known = seen.get(candidate);
        if (known == null) {
            known = run(candidate.toCase("candidate"));
            seen.put(candidate, known);
        }
        return known;
    }

    private Seen run(Case candidate) {
        List<Trace> traces = bench.model().expect(candidate.program());
        if (traces.get(0).stop().isPresent()) {
            return new Seen(Set.of(), false);
        }
        Bench.Trial trial = isolating ? bench.alone(candidate, QUICK) : bench.together(List.of(candidate), QUICK).get(0);
        Set<Symptom> symptoms = Symptom.allOf(trial.judged());
        if (symptoms.stream().anyMatch(Symptom::isHang)) {
            hangs++;
        } else if (trial.died() && !trial.alone()) {
            trial = bench.alone(candidate, QUICK);
            symptoms = Symptom.allOf(trial.judged());
        }
        return new Seen(symptoms, traces.stream().allMatch(trace -> trace.stop().isEmpty()) && trial.judged().result().with(Verdict.DISPUTED).isEmpty());
    }
}
