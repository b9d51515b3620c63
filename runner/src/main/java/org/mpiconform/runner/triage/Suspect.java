package org.mpiconform.runner.triage;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Phrases;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.results.Finding;
import org.mpiconform.runner.bench.Symptom;

/**
 * A finding, and what {@link Joins} looks at.
 *
 * @param movers the families of the calls that move data in its smallest case, up to the failing one and with it
 * @param aftermath whether it is a crash in a call that takes nothing from the last of these before it. That shows where
 *     damage came to light, and not where it was done
 * @param spreadOut whether its smallest case ends with a file access to several copies that have space behind them
 * @param oddities what its smallest case needs that is rare, and can be had in many shapes
 */
record Suspect(
        Finding finding,
        Symptom symptom,
        List<String> features,
        Set<String> movers,
        boolean aftermath,
        boolean spreadOut,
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
                endsSpreadOut(program, model),
                oddities(features, traces.get(0)),
                construction(failing, traces.get(0)));
    }

    private static boolean endsSpreadOut(Program program, Model model) {
        // The step before the end, if there is one.
        Step last = program.steps().get(Math.max(0, program.steps().size() - 2));
        return last.call().access().isPresent()
                && last.arguments().stream()
                        .anyMatch(given -> given.get(last.call().positionOf("count")) instanceof Value.Num count
                                && count.value() > 1)
                && model.typeMaps(program).stream().map(Map.Entry::getValue).anyMatch(Suspect::hasSpaceBehind);
    }

    private static boolean hasSpaceBehind(TypeMap map) {
        Range entries = map.trueBounds();
        return entries != null && map.bounds().range().high().compareTo(entries.high()) > 0;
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

    boolean isUndefined() {
        return finding.shown().value().equals(Optional.of(Value.UNDEFINED));
    }

    boolean failsLike(Suspect other) {
        return symptom.equals(other.symptom) && isUndefined() == other.isUndefined();
    }

    boolean isConfirmed() {
        return finding.confirmed() == Finding.Confirmation.YES;
    }

    String family() {
        return symptom.family();
    }
}
