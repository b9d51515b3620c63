package org.mpiconform.runner.triage;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Simplifications;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.results.Harm;
import org.mpiconform.results.Observation;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Job;
import org.mpiconform.runner.bench.Symptom;

/** Decides whether what one witness shows is also behind another failure. No rule here knows a particular defect. */
final class CausalTest {
    private static final int MAX_LOOKED_AT = 150;
    private static final int MAX_TRIED = 2;

    /** Calls of different families that do the same work. */
    private static final List<Set<Call>> KINDRED = List.of(
            EnumSet.of(Call.GET_COUNT, Call.GET_ELEMENTS, Call.STATUS_FIELDS),
            EnumSet.of(Call.PACK_EXTERNAL, Call.UNPACK_EXTERNAL, Call.PACK_EXTERNAL_SIZE),
            EnumSet.of(Call.F90_INTEGER, Call.F90_REAL, Call.F90_COMPLEX));

    private CausalTest() {}

    /** The witnesses by cause, each cause with its most general one first. */
    static List<List<Witness>> causes(Collection<Witness> witnesses) {
        List<Witness> sorted = witnesses.stream().sorted(Witness.GENERAL_FIRST).toList();
        Map<Witness, Witness> explanations = new HashMap<>();
        for (int i = 0; i < sorted.size(); i++) {
            Witness special = sorted.get(i);
            explanationOf(special, sorted.subList(0, i))
                    .filter(general -> !rootOf(general, explanations).equals(special))
                    .ifPresent(general -> explanations.put(special, general));
        }
        Map<String, List<Witness>> byRoot = new LinkedHashMap<>();
        for (Witness each : sorted) {
            Witness root = rootOf(each, explanations);
            List<Witness> cause = byRoot.computeIfAbsent(root.id(), id -> new ArrayList<>(List.of(root)));
            if (!cause.contains(each)) {
                cause.add(each);
            }
        }
        return List.copyOf(byRoot.values());
    }

    private static Witness rootOf(Witness witness, Map<Witness, Witness> explanations) {
        Witness general = explanations.get(witness);
        return general == null ? witness : rootOf(general, explanations);
    }

    /** The strongest evidence decides: the place of a crash, a call that always fails, a fault underneath, the nearest trigger. */
    private static Optional<Witness> explanationOf(Witness special, List<Witness> earlier) {
        if (!special.isSteady()) {
            return Optional.empty();
        }
        List<Witness> steady = earlier.stream().filter(Witness::isSteady).toList();
        return steady.stream()
                .filter(general -> diesAtTheSamePlace(general, special))
                .findFirst()
                .or(() -> steady.stream()
                        .filter(general -> general.trigger().isUnconditional() && explains(general, special))
                        .findFirst())
                .or(() -> special.underlying.stream()
                        .filter(general -> general.isSteady() && liesUnder(general, special))
                        .findFirst())
                .or(() -> steady.stream()
                        .filter(general -> explains(general, special))
                        .max(Comparator.comparingInt(
                                general -> general.trigger().core().size())));
    }

    /** Code that copies data serves many calls, and any of them can hand it a bad address. */
    private static boolean diesAtTheSamePlace(Witness one, Witness other) {
        return !one.site().isEmpty()
                && one.site().equals(other.site())
                && (one.traps()
                        || (one.shown.step().call() == other.shown.step().call()
                                && !needsMore(other.trigger(), one.trigger())));
    }

    /**
     * In another call, a fault may be reached with any manner of call, and through a type that is built otherwise. What
     * fails in another way and also needs something rare of its own has another cause.
     */
    private static boolean liesUnder(Witness underlying, Witness above) {
        Trigger known = underlying.trigger();
        return (known.special().isEmpty() ? known.core() : known.special())
                        .stream()
                                .allMatch(need -> need.trait().kind() == Trait.Kind.MANNER
                                        || need.isIn(above.trigger().needs()))
                && (failAlike(underlying.shown, above.shown) || !needsMore(above.trigger(), known));
    }

    private static boolean failAlike(Observation one, Observation other) {
        return one.failure().map(Outcome.Failed::how).equals(other.failure().map(Outcome.Failed::how));
    }

    private static boolean explains(Witness general, Witness special) {
        Trigger known = general.trigger();
        Trigger other = special.trigger();
        if (special.traps() || general.traps() || known.has(Trait.BINDING) != other.has(Trait.BINDING)) {
            return false;
        }
        if (!known.isMetBy(other.needs())) {
            return general.symptom.equals(special.symptom)
                    && general.shown.step().call() == special.shown.step().call()
                    && known.differsOnlyInTheWayTo(other);
        }
        if (!areRelated(general.shown, special.shown)) {
            // Unrelated calls that need the very same rare things share the code that handles these.
            boolean onFiles = general.shown.step().call().usesFile()
                    && special.shown.step().call().usesFile();
            return !known.special().isEmpty()
                    && !needsMore(other, known)
                    && telling(known).stream()
                                    .filter(trait -> trait.kind() != Trait.Kind.MANNER)
                                    .count()
                            > 1
                    && (onFiles || telling(known).equals(telling(other)));
        }
        // If a common trigger were enough, shrinking would have taken away what is special about the other.
        // Only a named call that always fails is enough anyway: what it leaves unset may be right by chance.
        return failsComparably(general, special.shown)
                && (tellsOfItself(known) || askAlike(general.shown, special.shown))
                && (!needsMore(other, known)
                        || (known.isUnconditional() && known.has(Trait.CALL))
                        || (!known.special().isEmpty()
                                && (general.symptom.equals(special.symptom) || special.symptom.isCrash())));
    }

    /** Whether a trigger is narrow enough to tie different answers together. */
    private static boolean tellsOfItself(Trigger trigger) {
        return trigger.needs().stream()
                .map(Feature::trait)
                .anyMatch(trait -> trait == Trait.CALL || trait.kind().compareTo(Trait.Kind.COMMON) >= 0);
    }

    /** Whether both concern the same output. A type's size and bounds count as one. */
    private static boolean askAlike(Observation one, Observation other) {
        return one.failure().isPresent()
                || other.failure().isPresent()
                || one.step().call().isConstructor()
                || (one.outputName().equals(other.outputName())
                        && attribute(one).equals(attribute(other)));
    }

    private static Optional<Value> attribute(Observation shown) {
        return Optional.of(shown.step())
                .filter(step -> step.call() == Call.WIN_GET_ATTR)
                .map(step -> step.arguments().get(shown.rank()).get(1));
    }

    private static boolean needsMore(Trigger one, Trigger other) {
        return !one.special().stream().allMatch(need -> need.isIn(other.needs()));
    }

    /** The needs that say neither which call is made, nor how a type is built. */
    private static List<Trait> telling(Trigger trigger) {
        return trigger.needs().stream()
                .map(Feature::trait)
                .filter(trait -> trait != Trait.CALL && trait.kind() != Trait.Kind.SHAPE)
                .toList();
    }

    private static boolean areRelated(Observation one, Observation other) {
        return Symptom.of(one).family().equals(Symptom.of(other).family())
                || KINDRED.stream()
                        .anyMatch(calls -> calls.contains(one.step().call())
                                && calls.contains(other.step().call()));
    }

    /** Misplaced data is a crash once it lands far enough away. The rarer a trigger is, the less else must agree. */
    private static boolean failsComparably(Witness general, Observation other) {
        int rare = general.trigger().special().size();
        boolean strays = Harm.of(general.shown.recorded()) == Harm.WRONG_DATA
                && other.failure()
                        .filter(failed -> failed.detail().equals("SIGSEGV"))
                        .isPresent();
        return failAlike(general.shown, other)
                || rare > 1
                || ((rare > 0 || strays)
                        && general.shown.step().call() == other.step().call());
    }

    /**
     * For a case that has not been shrunk: whether it has the trigger of a witness, and stops failing when only that is
     * taken away. {@code underneath} are the ways in which its earlier steps and the work under its call fail.
     */
    static boolean explains(Witness known, Job failing, Observation violation, Set<Symptom> underneath, Bench bench) {
        List<Feature> features = Experiment.featuresOf(failing);
        Trigger trigger = known.trigger();
        boolean related = areRelated(known.shown, violation)
                && failsComparably(known, violation)
                && !known.traps()
                && (tellsOfItself(trigger) || askAlike(known.shown, violation));
        if (!known.isSteady() || !trigger.isMetBy(features) || !(related || underneath.contains(known.symptom))) {
            return false;
        }
        if (trigger.isUnconditional()) {
            return related
                    && known.symptom.equals(Symptom.of(violation))
                    && known.shown.step().call() == violation.step().call();
        }
        Feature key = trigger.core().stream()
                .max(Comparator.comparing(Feature::isSpecial)
                        .thenComparing(need -> need.trait().kind()))
                .orElseThrow();
        return without(key, failing, features, violation.step().call(), bench.model()).stream()
                .anyMatch(job -> !bench.run(List.of(job)).get(0).symptoms().contains(Symptom.of(violation)));
    }

    /** Cases that lack a feature, and keep the failing call and every other feature that is not bound up with it. */
    private static List<Job> without(Feature key, Job failing, List<Feature> features, Call call, Model model) {
        IdentityHashMap<Job, Long> losses = new IdentityHashMap<>();
        List<Job> jobs = new ArrayList<>();
        Sketch.of(failing.subject()).stream()
                .flatMap(sketch -> Simplifications.inPlace(sketch, Architecture.like(model.platform()))
                        .limit(MAX_LOOKED_AT))
                .map(sketch -> Job.of(sketch.toCase("candidate"), model))
                .filter(job -> job.isCorrect()
                        && job.script().program().steps().stream().anyMatch(step -> step.call() == call))
                .forEach(job -> {
                    List<Feature> others = Experiment.featuresOf(job);
                    List<Feature> lost = features.stream()
                            .filter(own -> !own.isIn(others) && (own.trait() != Trait.EXACT || own.equals(key)))
                            .toList();
                    if (!key.isIn(others)
                            && lost.stream().noneMatch(own -> own.isSpecial() && !key.isIn(List.of(own)))) {
                        losses.put(job, (long) lost.size());
                        jobs.add(job);
                    }
                });
        return jobs.stream()
                .sorted(Comparator.comparing(job -> losses.getOrDefault(job, 0L)))
                .limit(MAX_TRIED)
                .toList();
    }
}
