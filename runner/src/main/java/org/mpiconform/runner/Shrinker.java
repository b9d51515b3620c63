package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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

    private final Bench bench;
    private final boolean isolating;
    private final Map<Sketch, Set<Symptom>> seen = new HashMap<>();

    private final Map<Sketch, Optional<Set<Trait>>> corners = new HashMap<>();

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
        if (corners.size() > MOST_REMEMBERED) {
            Stream.of(seen, corners, ends).forEach(Map::clear);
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
        return current.equals(first) && !symptoms(first).contains(symptom) ? original : current.toCase(original.id());
    }

    /** A step may not bring in a corner that the case did not have, or it would slip to another fault with the same symptom. */
    private @Nullable Sketch step(Sketch current, Symptom symptom) {
        Optional<Set<Trait>> corners = corners(current);
        for (Sketch candidate : Simplifications.of(current)) {
            if (hangs >= MOST_HANGS && !seen.containsKey(candidate)) {
                return null;
            }
            if (corners(candidate)
                            .filter(found ->
                                    corners.map(had -> had.containsAll(found)).orElse(true))
                            .isPresent()
                    && symptoms(candidate).contains(symptom)) {
                return candidate;
            }
        }
        return null;
    }

    private Optional<Set<Trait>> corners(Sketch sketch) {
        return corners.computeIfAbsent(sketch, s -> Features.corners(s.toCase("candidate"), bench.model()));
    }

    private Set<Symptom> symptoms(Sketch candidate) {
        return seen.computeIfAbsent(candidate, sketch -> run(sketch.toCase("candidate")));
    }

    private Set<Symptom> run(Case candidate) {
        Bench.Trial trial = isolating
                ? bench.alone(candidate)
                : bench.together(List.of(candidate)).get(0);
        Set<Symptom> symptoms = Symptom.allOf(trial.judged());
        if (symptoms.stream().anyMatch(Symptom::isHang)) {
            hangs++;
        } else if (trial.died() && !trial.alone()) {
            return Symptom.allOf(bench.alone(candidate).judged());
        }
        return symptoms;
    }
}
