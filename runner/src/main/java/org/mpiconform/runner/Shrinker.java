package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Simplifications;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.cases.shrink.Trait;

/** Makes a failing case smaller while it stays a correct program and fails in the same way. */
final class Shrinker {
    private static final int MOST_STEPS = 300;
    private static final int MOST_HANGS = 40;
    private static final int MOST_REMEMBERED = 60_000;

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
                    ? Optional.of(Features.corners(job.script().program(), job.traces()))
                    : Optional.empty();
        }
    }

    private final Bench bench;
    private final boolean isolating;
    private final Map<Sketch, Known> known = new HashMap<>();

    /** Different cases soon shrink to the same ones, so each path is walked once. */
    private final Map<Start, Sketch> ends = new HashMap<>();

    private int hangs;

    /** Without {@code isolating}, candidates share processes and may damage each other, so the result must be tried alone. */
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
        if (known.size() > MOST_REMEMBERED) {
            known.clear();
            ends.clear();
        }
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
        return current.equals(first) && !fails(first, symptom, Optional.empty())
                ? original
                : current.toCase(original.id());
    }

    /** A step may not bring in a corner that the case did not have, or it would slip to another fault with the same symptom. */
    private @Nullable Sketch step(Sketch current, Symptom symptom) {
        Optional<Set<Trait>> corners = known.computeIfAbsent(current, sketch -> new Known(plan(sketch))).corners;
        for (Sketch candidate : Simplifications.of(current)) {
            if (fails(candidate, symptom, corners)) {
                return candidate;
            }
        }
        return null;
    }

    private Job plan(Sketch sketch) {
        return Job.of(sketch.toCase("candidate"), bench.model());
    }

    private boolean fails(Sketch candidate, Symptom symptom, Optional<Set<Trait>> allowed) {
        Known facts = known.get(candidate);
        if (hangs >= MOST_HANGS && (facts == null || facts.symptoms == null)) {
            return false;
        }
        Job job = null;
        if (facts == null) {
            job = plan(candidate);
            facts = new Known(job);
            known.put(candidate, facts);
        }
        if (facts.corners.isEmpty() || (allowed.isPresent() && !allowed.get().containsAll(facts.corners.get()))) {
            return false;
        }
        if (facts.symptoms == null) {
            facts.symptoms = run(job == null ? plan(candidate) : job);
        }
        return facts.symptoms.contains(symptom);
    }

    private Set<Symptom> run(Job job) {
        Trial trial =
                isolating ? bench.alone(job.subject()) : bench.run(List.of(job)).get(0);
        Set<Symptom> symptoms = trial.symptoms();
        if (symptoms.stream().anyMatch(Symptom::isHang)) {
            hangs++;
        }
        return symptoms;
    }
}
