package org.mpiconform.runner.triage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Statement;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.cases.shrink.Underlying;
import org.mpiconform.results.Harm;
import org.mpiconform.results.Observation;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Job;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;
import org.mpiconform.runner.judge.Judged;

/** Takes each violation to a witness: a known one that explains it, or else the one that it shrinks to. */
final class Witnesses {
    private static final int MOST_REMEMBERED = 5000;

    private record Shrunk(int ranks, List<Statement> statements, Symptom symptom) {
        static Shrunk of(Case shrunk, Symptom symptom) {
            return new Shrunk(shrunk.ranks(), shrunk.statements(), symptom);
        }
    }

    /** Shrunk cases that agree in this need no experiment each. */
    private record Likeness(Symptom symptom, List<Feature> features, String site) {}

    private final Bench bench;
    private final Shrinker quick;
    private final Shrinker careful;
    private final List<Witness> all = new ArrayList<>();
    private final Map<Shrunk, Optional<Witness>> byCase = new HashMap<>();
    private final Map<Likeness, List<Witness>> byLikeness = new HashMap<>();

    Witnesses(Bench bench) {
        this.bench = bench;
        this.quick = new Shrinker(bench, false);
        this.careful = new Shrinker(bench, true);
    }

    List<Witness> all() {
        return all;
    }

    /** One for each way in which a case fails. */
    static List<Shrinker.Goal> goals(Judged judged) {
        Set<Symptom> done = new HashSet<>();
        return judged.violations().stream()
                .filter(violation -> done.add(Symptom.of(violation)))
                .map(violation -> new Shrinker.Goal(judged.result().subject(), violation))
                .toList();
    }

    /** Shrinks those that are cheap to shrink side by side, which {@link #of} then finds done. */
    void prepare(List<Judged> cases) {
        quick.shrink(cases.stream()
                .filter(judged -> judged.result().subject().ranks() == 1)
                .flatMap(judged -> goals(judged).stream())
                .toList());
    }

    /** On several ranks shrinking costs launches, so it comes last. */
    Witness of(Judged judged, Shrinker.Goal goal) {
        return (goal.original().ranks() > 1 ? explaining(judged, goal) : Optional.<Witness>empty())
                .orElseGet(() -> byShrinking(goal));
    }

    /** The witness of a case, if finding it takes no new process. */
    Optional<Witness> known(Judged judged, Shrinker.Goal goal) {
        return goal.original().ranks() > 1
                ? explaining(judged, goal)
                : byCase.getOrDefault(Shrunk.of(quick.shrink(List.of(goal)).get(0), goal.symptom()), Optional.empty());
    }

    private Optional<Witness> explaining(Judged judged, Shrinker.Goal goal) {
        Job job = Job.of(goal.original(), bench.model());
        Set<Symptom> underneath = underneath(judged, goal.violation()).stream()
                .map(Shrinker.Goal::symptom)
                .collect(Collectors.toSet());
        // A wrong answer may be its cause, but cannot show that data goes wrong.
        boolean ofData = Harm.of(goal.violation().recorded()) == Harm.WRONG_DATA;
        return all.stream()
                .filter(known -> !ofData || Harm.of(known.shown.recorded()) != Harm.WRONG_ANSWER)
                .sorted(Comparator.comparingInt(each -> -each.trigger().core().size()))
                .filter(known -> CausalTest.explains(known, job, goal.violation(), underneath, bench))
                .findFirst();
    }

    /** What fails in the earlier steps of a case, or in the work on which its calls rest. */
    private List<Shrinker.Goal> underneath(Judged judged, Observation violation) {
        List<Job> work = Underlying.of(judged.result().subject()).stream()
                .map(each -> Job.of(each, bench.model()))
                .filter(Job::isCorrect)
                .toList();
        return Stream.concat(
                        goals(judged).stream().takeWhile(goal -> !goal.symptom().equals(Symptom.of(violation))),
                        bench.run(work).stream()
                                .filter(trial -> !trial.symptoms().isEmpty())
                                .flatMap(trial -> goals(trial.judged()).stream())
                                .filter(goal -> violation.step().call().movesData()
                                        || goal.symptom()
                                                .family()
                                                .equals(Symptom.of(violation).family())))
                .toList();
    }

    private Witness byShrinking(Shrinker.Goal goal) {
        return steady(quick.shrink(List.of(goal)).get(0), goal.symptom())
                .or(() -> steady(careful.shrink(List.of(goal)).get(0), goal.symptom()))
                .orElseGet(() -> unsteady(goal));
    }

    /** Empty unless the case fails in that way by itself. */
    private Optional<Witness> steady(Case shrunk, Symptom symptom) {
        if (byCase.size() > MOST_REMEMBERED) {
            byCase.clear();
        }
        Shrunk key = Shrunk.of(shrunk, symptom);
        if (!byCase.containsKey(key)) {
            // So that a search for what lies underneath cannot come back here.
            byCase.put(key, Optional.empty());
            Trial trial = bench.alone(shrunk);
            byCase.put(key, symptom.in(trial.judged()).map(shown -> witness(trial, shown)));
        }
        return byCase.getOrDefault(key, Optional.empty());
    }

    private Witness witness(Trial alone, Observation shown) {
        Symptom symptom = Symptom.of(shown);
        Job job = alone.job();
        List<Witness> alike = byLikeness.computeIfAbsent(
                new Likeness(symptom, Features.of(job.script().program(), job.traces()), alone.site()),
                key -> new ArrayList<>());
        List<Feature> features = Experiment.featuresOf(job);
        for (Witness known : alike) {
            if (known.trigger().needs().stream().allMatch(need -> need.trait() != Trait.EXACT || need.isIn(features))) {
                return known;
            }
        }
        Witness witness = new Witness(Experiment.of(bench, alone, symptom), true);
        alike.add(witness);
        all.add(witness);
        for (Shrinker.Goal below : underneath(alone.judged(), shown)) {
            steady(quick.shrink(List.of(below)).get(0), below.symptom()).ifPresent(witness.underlying::add);
        }
        return witness;
    }

    /** Nothing can be learnt by experiment from a case that does not fail by itself. */
    private Witness unsteady(Shrinker.Goal goal) {
        Trigger everything = new Trigger(Features.of(goal.original(), bench.model()));
        Witness witness =
                new Witness(new Experiment.Result(goal.original(), goal.violation(), everything, "", ""), false);
        return all.stream()
                .filter(known -> known.id().equals(witness.id()))
                .findFirst()
                .orElseGet(() -> {
                    all.add(witness);
                    return witness;
                });
    }
}
