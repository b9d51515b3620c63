package org.mpiconform.runner.triage;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.cases.shrink.Substitute;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.model.call.Call;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Verdict;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Job;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;

/** Finds what a failing case needs, by changing one thing at a time. What cannot change is its trigger. */
final class Experiment {
    /** A change that fails may cost a launch or a time limit. After that many, the rest is taken to be needed. */
    private static final int MAX_COSTLY = 4;

    private static final int MAX_TRIED = 40;
    private static final int MAX_TRIED_ON_SEVERAL = 8;
    private static final int MIN_NEIGHBOURS = 3;

    /** For these, a type that is built otherwise is not the same. */
    private static final Set<Call> ABOUT_SPELLING =
            EnumSet.of(Call.TYPE_GET_NAME, Call.TYPE_GET_ENVELOPE, Call.TYPE_GET_CONTENTS);

    /**
     * What came of it.
     *
     * @param subject the case, or a more ordinary one that fails in the same way
     * @param site where it crashes, if it does
     */
    record Result(Case subject, Observation shown, Trigger trigger, String workaround, String site) {}

    /** Only a {@code fair} one, which brings in nothing special, cannot fail for another cause. */
    private record Change(Job job, List<Feature> features, boolean fair, String advice) {}

    private final Bench bench;
    private final Trial start;
    private final Symptom symptom;
    private final List<Feature> features;
    private final List<Change> changes;
    private final IdentityHashMap<Change, Trial> tried = new IdentityHashMap<>();
    private int costly;

    private Experiment(Bench bench, Trial start, Symptom symptom) {
        this.bench = bench;
        this.start = start;
        this.symptom = symptom;
        this.features = featuresOf(start.job());
        this.changes = Sketch.of(start.subject()).stream()
                .flatMap(sketch -> Substitute.of(sketch, bench.model()).stream())
                .flatMap(this::planned)
                .toList();
    }

    /** {@code alone} is a trial that shows the symptom in a process of its own. */
    static Result of(Bench bench, Trial alone, Symptom symptom) {
        return new Experiment(bench, alone, symptom).run();
    }

    static List<Feature> featuresOf(Job job) {
        return Features.withValues(job.script().program(), job.traces());
    }

    private Stream<Change> planned(Substitute substitute) {
        Job job = Job.of(substitute.sketch().toCase(start.subject().id()), bench.model());
        List<Feature> others = job.isCorrect() ? featuresOf(job) : List.of();
        boolean fair = others.stream()
                .allMatch(other -> !other.isSpecial() || !other.names().isEmpty() || features.contains(other));
        return job.isCorrect() ? Stream.of(new Change(job, others, fair, substitute.advice())) : Stream.empty();
    }

    private Result run() {
        return moreOrdinary()
                .map(trial -> of(bench, trial, symptom))
                .orElseGet(() -> new Result(
                        start.subject(),
                        symptom.in(start.judged()).orElseThrow(),
                        new Trigger(features.stream().flatMap(this::ifNeeded).toList()),
                        workaround(),
                        start.site()));
    }

    /** A case with a corner less, which fails in the same way by itself. */
    private Optional<Trial> moreOrdinary() {
        return features.stream()
                .filter(Feature::isCorner)
                .flatMap(corner ->
                        without(corner).stream().filter(this::failsAlike).limit(1))
                .map(change -> bench.alone(change.job.subject()))
                .filter(this::isAlike)
                .findFirst();
    }

    /**
     * The changes that take a feature away, those that keep most of the others first. One that swaps the basic type or
     * the operation tells only about that.
     */
    private List<Change> without(Feature feature) {
        return changes.stream()
                .filter(change -> change.fair && !feature.isIn(change.features))
                .filter(change -> feature.trait() == Trait.BASIC
                        || others(change, Trait.BASIC).noneMatch(Feature::isSpecial))
                .filter(change -> feature.trait() == Trait.OPERATION
                        || others(change, Trait.OPERATION).findAny().isEmpty())
                .filter(change -> feature.isCorner() || !feature.names().isEmpty() || bringsOnlyShapes(change))
                .sorted(Comparator.comparingLong(change -> lost(change).count()))
                .limit(start.subject().ranks() > 1 && feature.trait() != Trait.BASIC ? MAX_TRIED_ON_SEVERAL : MAX_TRIED)
                .toList();
    }

    private boolean bringsOnlyShapes(Change change) {
        return change.features.stream()
                .allMatch(other -> features.contains(other)
                        || !other.names().isEmpty()
                        || other.trait() == Trait.MARKERS
                        || other.trait().kind().compareTo(Trait.Kind.SHAPE) <= 0);
    }

    private Stream<Feature> lost(Change change) {
        return features.stream().filter(own -> own.trait() != Trait.EXACT && !own.isIn(change.features));
    }

    /** What a change has of a trait, and the case has not. */
    private Stream<Feature> others(Change change, Trait trait) {
        return change.features.stream().filter(other -> other.trait() == trait && !features.contains(other));
    }

    private Stream<Feature> ifNeeded(Feature feature) {
        return switch (feature.trait()) {
            case EXACT -> Stream.of(feature).filter(this::isTheOnlyValue);
            case BASIC, OPERATION -> withAllThatWillDo(feature).stream();
            case CALL ->
                Stream.of(feature)
                        .filter(call -> without(call).stream()
                                .filter(change ->
                                        others(change, Trait.CALL).findAny().isEmpty())
                                .noneMatch(this::failsAlike));
            default -> Stream.of(feature).filter(any -> without(any).stream().noneMatch(this::failsAlike));
        };
    }

    /** Whether a crash comes after damage is a matter of chance, so passing once says nothing there. */
    private boolean isTheOnlyValue(Feature value) {
        String argument = value.names().get(0).split("=", 2)[0] + "=";
        List<Change> neighbours = without(value).stream()
                .filter(change -> lost(change).noneMatch(Feature::isSpecial))
                .filter(change -> others(change, Trait.EXACT)
                        .anyMatch(other -> other.names().get(0).startsWith(argument)))
                .toList();
        return !start.lostItsProcess()
                && neighbours.size() >= MIN_NEIGHBOURS
                && neighbours.stream().noneMatch(change -> failsAlike(change) || costly >= MAX_COSTLY);
    }

    /** Empty if the plainest one will do. */
    private Optional<Feature> withAllThatWillDo(Feature feature) {
        Feature all = feature;
        for (Change change : without(feature)) {
            List<Feature> others = others(change, feature.trait()).toList();
            if (failsAlike(change)) {
                if (others.isEmpty()) {
                    return Optional.empty();
                }
                all = all.or(others.get(0));
            }
        }
        return Optional.of(all);
    }

    private boolean failsAlike(Change change) {
        return (costly < MAX_COSTLY || tried.containsKey(change)) && isAlike(trialOf(change));
    }

    private boolean isAlike(Trial trial) {
        return trial.symptoms().contains(symptom) && trial.site().equals(start.site());
    }

    /** A crash may depend on what a process has done before, so each change gets its own where that is cheap. */
    private Trial trialOf(Change change) {
        return tried.computeIfAbsent(change, key -> {
            boolean forked = bench.isForking() && start.subject().ranks() == 1;
            Trial trial = forked && start.died()
                    ? bench.alone(change.job.subject())
                    : bench.run(List.of(change.job)).get(0);
            costly += trial.hung() || (!forked && trial.endedItsLaunch()) ? 1 : 0;
            return trial;
        });
    }

    private String workaround() {
        if (symptom.in(start.judged())
                .filter(shown -> ABOUT_SPELLING.contains(shown.step().call()))
                .isPresent()) {
            return "";
        }
        return changes.stream()
                .filter(change -> !change.advice.isEmpty() && (costly <= MAX_COSTLY || tried.containsKey(change)))
                // What has been tried in the shared process may have damaged it.
                .filter(change -> passes(
                        bench.isForking() && start.subject().ranks() == 1
                                ? bench.alone(change.job.subject())
                                : trialOf(change)))
                .map(Change::advice)
                .findFirst()
                .orElse("");
    }

    private static boolean passes(Trial trial) {
        return EnumSet.of(Verdict.PASS, Verdict.DISPUTED)
                .contains(trial.judged().result().verdict());
    }
}
