package org.mpiconform.runner;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Phrases;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.reports.results.Finding;

/**
 * A finding, and the ways in which it can explain another.
 *
 * @param movers the families of the calls that move data in its smallest case, up to the failing one and with it
 * @param aftermath whether it is a crash in a call that takes nothing from the last of these before it. That shows where
 *     damage came to light, and not where it was done
 * @param oddities what its smallest case needs that is rare, and can be had in many shapes
 */
record Suspect(
        Finding finding,
        Symptom symptom,
        List<String> features,
        Set<String> movers,
        boolean aftermath,
        Set<Oddity> oddities,
        Optional<Construction> construction) {
    /** Two faults that fail in the same way are unlikely to need the same one of these. */
    enum Oddity {
        UNUSUAL_BASIC_TYPE,
        PAIR,
        NEGATIVE_EXTENT
    }

    /** A path of its own through a constructor. Findings that fail on it in the same way are one, whatever the blocks hold. */
    enum Construction {
        STRUCT_WITH_MARKERS,
        THREE_BLOCKS_OUT_OF_ORDER
    }

    private static final String DISPLACEMENTS = "displacements";
    private static final String ACCESS = "access";
    private static final String COPY = "copy";
    private static final String COUNT = "count";
    private static final String CONVERT = "convert";
    private static final Set<String> ON_DATA = Set.of(ACCESS, CONVERT, COUNT);
    private static final Set<String> ON_POSITIONS = Set.of("file_get_byte_offset", "file_get_position", "file_seek");

    /** For some families, the others whose calls rest on the same work. */
    private static final Map<String, Set<String>> SERVES =
            Map.of(COPY, Set.of(CONVERT, "put", ACCESS), CONVERT, Set.of(ACCESS, Call.PACK_EXTERNAL_SIZE.word()));

    static Suspect of(Finding finding, Model model) {
        Symptom symptom = Symptom.of(finding.shown());
        Step failing = finding.shown().step();
        List<Step> steps = finding.smallest().program().steps();
        Set<String> movers = new HashSet<>();
        boolean unrelated = false;
        for (int index = 0; !steps.get(index).path().equals(failing.path()); index++) {
            if (steps.get(index).call().movesData()) {
                movers.add(Symptom.family(steps.get(index).call()));
                unrelated = !failing.arguments().get(0).contains(new Value.Ref(index));
            }
        }
        if (failing.call().movesData()) {
            movers.add(symptom.family());
        }
        Program program = finding.smallest().program();
        List<Trace> traces = model.expect(program);
        List<String> features = Phrases.withPairsMixed(Features.of(program, traces));
        return new Suspect(
                finding,
                symptom,
                features,
                movers,
                unrelated && symptom.isCrash(),
                oddities(features, traces.get(0)),
                construction(failing, traces.get(0)));
    }

    private static Set<Oddity> oddities(List<String> features, Trace trace) {
        Set<Oddity> oddities = EnumSet.noneOf(Oddity.class);
        if (Phrases.nameBasicType(features)) {
            oddities.add(Oddity.UNUSUAL_BASIC_TYPE);
        }
        if (Phrases.have(features, Trait.PAIR)) {
            oddities.add(Oddity.PAIR);
        }
        if (trace.types().stream().anyMatch(map -> map.extent().signum() < 0)) {
            oddities.add(Oddity.NEGATIVE_EXTENT);
        }
        return oddities;
    }

    private static Optional<Construction> construction(Step failing, Trace trace) {
        if (failing.call() == Call.STRUCT
                && trace.types().stream().anyMatch(map -> map.bounds().marked())) {
            return Optional.of(Construction.STRUCT_WITH_MARKERS);
        }
        return hasBlocksOutOfOrder(failing) ? Optional.of(Construction.THREE_BLOCKS_OUT_OF_ORDER) : Optional.empty();
    }

    private static boolean hasBlocksOutOfOrder(Step step) {
        if (step.call().parameters().stream()
                        .noneMatch(parameter -> parameter.name().equals(DISPLACEMENTS))
                || !(step.arguments().get(0).get(step.call().positionOf(DISPLACEMENTS)) instanceof Value.Items given)) {
            return false;
        }
        List<Value> at = given.items();
        return at.size() > 2
                && IntStream.range(1, at.size())
                        .anyMatch(i -> at.get(i) instanceof Value.Num later
                                && at.get(i - 1) instanceof Value.Num earlier
                                && later.value() < earlier.value());
    }

    boolean explains(Suspect other) {
        return finding.blames() == other.finding.blames()
                && (finding.confirmed() == Finding.Confirmation.YES
                        || other.finding.confirmed() != Finding.Confirmation.YES)
                && (needsOnlyAnotherShape(other)
                        || sharesAnOddity(other)
                        || needsTheSameConstruction(other)
                        || needsOnlyADarrayLike(other)
                        || straysOutOfTheBufferIn(other)
                        || copiesTheSameBasicType(other)
                        || sharesItsBasicType(other)
                        || breaksTheAccessIn(other)
                        || damagesMemoryBefore(other));
    }

    private boolean needsOnlyAnotherShape(Suspect other) {
        boolean served = SERVES.getOrDefault(symptom.family(), Set.of()).contains(other.symptom.family())
                && (!other.symptom.family().equals(ACCESS)
                        || symptom.family().equals(CONVERT) == Phrases.areExternal(other.features));
        // A type is counted in the same way whatever set the status.
        boolean counted = symptom.clause().equals(Clause.ELEMENTS.id())
                && other.finding.shown().step().call() == Call.GET_ELEMENTS;
        return symptom.kind().equals(other.symptom.kind())
                && isUndefined() == other.isUndefined()
                && ((served || counted)
                        ? Phrases.differOnlyInShape(features, Phrases.withoutManner(other.features))
                        : (symptom.equals(other.symptom) && Phrases.differOnlyInShape(features, other.features)));
    }

    private boolean sharesAnOddity(Suspect other) {
        return symptom.equals(other.symptom)
                && isUndefined() == other.isUndefined()
                && !Collections.disjoint(oddities, other.oddities)
                && Phrases.agreeBeyondShape(features, other.features);
    }

    private boolean needsTheSameConstruction(Suspect other) {
        return symptom.equals(other.symptom)
                && isUndefined() == other.isUndefined()
                && construction.isPresent()
                && construction.equals(other.construction);
    }

    /** Shrinking replaces a darray wherever it can, so one that stays is at fault, whatever is built on it. */
    private boolean needsOnlyADarrayLike(Suspect other) {
        return features.size() == 1
                && Phrases.have(features, Trait.DARRAY)
                && Phrases.have(other.features, Trait.DARRAY)
                && symptom.family().equals(other.symptom.family())
                && symptom.kind().equals(other.symptom.kind())
                && (symptom.family().equals(COUNT) || symptom.clause().equals(other.symptom.clause()));
    }

    /** A copy that goes to the wrong place is a bad access once that place is far enough from the right one. */
    private boolean straysOutOfTheBufferIn(Suspect other) {
        return symptom.family().equals(COPY)
                && symptom.kind().equals(Symptom.WRONG)
                && other.symptom.family().equals(COPY)
                && other.finding
                        .shown()
                        .failure()
                        .filter(failed -> failed.detail().equals("SIGSEGV"))
                        .isPresent()
                && !Phrases.withoutShape(features).isEmpty()
                && other.features.containsAll(features);
    }

    private boolean isUndefined() {
        return finding.shown().value().equals(Optional.of(Value.UNDEFINED));
    }

    /** Each unusual basic type has its own code for copying. Whatever else a case needs only leads it there. */
    private boolean copiesTheSameBasicType(Suspect other) {
        return symptom.family().equals(COPY)
                && symptom.equals(other.symptom)
                && Phrases.nameBasicType(features)
                && other.features.containsAll(Phrases.withoutShape(features));
    }

    /** A library that mistakes the external form of one basic type does so in every call that needs it. */
    private boolean sharesItsBasicType(Suspect other) {
        return Phrases.nameBasicType(features)
                && (symptom.family().equals(CONVERT) || Phrases.areExternal(features))
                && other.features.containsAll(features)
                && Stream.of(ON_DATA, ON_POSITIONS)
                        .anyMatch(calls -> calls.contains(symptom.family()) && calls.contains(other.symptom.family()));
    }

    /** An access that always crashes is taken to be behind the crashes that come only after one like it, or only at times. */
    private boolean damagesMemoryBefore(Suspect other) {
        List<String> needed = Phrases.withoutShape(features);
        return symptom.family().equals(ACCESS)
                && symptom.isCrash()
                && other.symptom.isCrash()
                && other.movers.contains(ACCESS)
                && (other.aftermath || other.finding.confirmed() != Finding.Confirmation.YES)
                && !needed.isEmpty()
                && other.features.containsAll(needed);
    }

    /** What is known to break an access is taken to be behind whatever goes wrong in or after another access that needs it. */
    private boolean breaksTheAccessIn(Suspect other) {
        List<String> needed = Phrases.withoutShape(features);
        return (aftermath
                        ? (other.aftermath && movers.contains(ACCESS))
                        : symptom.family().equals(ACCESS))
                && other.movers.contains(ACCESS)
                && symptom.isHang() == other.symptom.isHang()
                && Phrases.areExternal(features) == Phrases.areExternal(other.features)
                && (aftermath
                        ? !needed.isEmpty()
                        : (!Phrases.withoutManner(needed).isEmpty() || needed.size() > 1))
                && other.features.containsAll(needed);
    }
}
