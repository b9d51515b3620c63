package org.mpiconform.runner;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.reports.results.Finding;

/**
 * Joins findings that have one cause. Shrinking cannot take every case to the same corner of a fault, since an exact
 * combination of sizes may matter, or the state of the heap. So a finding gives way to a more general one that explains it.
 */
final class Causes {
    private static final Set<String> ON_DATA = Set.of("access", "convert", "count");
    private static final Set<String> ON_POSITIONS = Set.of("file_get_byte_offset", "file_get_position", "file_seek");

    /**
     * What is known of one finding.
     *
     * @param earlier the family of the last call that moved data before the failing one and gives it nothing, if any
     */
    private record Suspect(Finding finding, Symptom symptom, List<String> features, Optional<String> earlier) {
        static Suspect of(Finding finding, Model model) {
            return new Suspect(
                    finding, Symptom.of(finding.shown()), Features.of(finding.smallest(), model), earlier(finding));
        }

        private static Optional<String> earlier(Finding finding) {
            List<Step> steps = finding.smallest().program().steps();
            Step failing = finding.shown().step();
            for (int index = steps.stream().map(Step::path).toList().indexOf(failing.path()) - 1; index >= 0; index--) {
                if (steps.get(index).call().movesData()
                        && !failing.arguments().get(0).contains(new Value.Ref(index))) {
                    return Optional.of(Symptom.family(steps.get(index).call()));
                }
            }
            return Optional.empty();
        }

        /** A crash in an unrelated call shows where damage came to light, not where it was done. */
        boolean isAftermath() {
            return earlier.isPresent() && symptom.isCrash();
        }

        boolean explains(Suspect other) {
            return finding.blames() == other.finding.blames()
                    && (finding.confirmed() == Finding.Confirmation.YES
                            || other.finding.confirmed() != Finding.Confirmation.YES)
                    && (needsOnlyAnotherShape(other) || sharesItsBasicType(other) || damages(other));
        }

        private boolean needsOnlyAnotherShape(Suspect other) {
            boolean sameEngine = symptom.family().equals("copy")
                    && other.symptom.family().equals("convert")
                    && symptom.kind().equals(other.symptom.kind());
            return (symptom.equals(other.symptom) || sameEngine)
                    && isUndefined() == other.isUndefined()
                    && Features.differOnlyInShape(features, other.features);
        }

        private boolean isUndefined() {
            return finding.shown().value().equals(Optional.of(Value.UNDEFINED));
        }

        /** A library that mistakes the external form of one basic type does so in every call that needs it. */
        private boolean sharesItsBasicType(Suspect other) {
            return Features.namesBasicType(features)
                    && (symptom.family().equals("convert") || Features.areExternal(features))
                    && other.features.containsAll(features)
                    && symptom.kind().equals(other.symptom.kind())
                    && Stream.of(ON_DATA, ON_POSITIONS)
                            .anyMatch(calls ->
                                    calls.contains(symptom.family()) && calls.contains(other.symptom.family()));
        }

        private boolean damages(Suspect other) {
            List<String> needed = Features.withoutShape(features);
            return (other.symptom.isCrash() || other.symptom.equals(symptom))
                    && other.earlier.equals(isAftermath() ? earlier : Optional.of(symptom.family()))
                    && !needed.isEmpty()
                    && other.features.containsAll(needed);
        }
    }

    /** A finding can only be explained by one that comes before it here, so there are no circles. */
    private static final Comparator<Suspect> GENERAL_FIRST = Comparator.comparing(Suspect::isAftermath)
            .thenComparingInt(suspect -> suspect.features.size())
            .thenComparingInt(suspect -> suspect.finding.smallest().statements().size())
            .thenComparing(suspect -> !suspect.symptom.family().equals("copy"))
            .thenComparing(suspect -> suspect.finding.id());

    private Causes() {}

    /** The findings that no other explains, each with the cases of those that it explains, in the usual order. */
    static List<Finding> of(List<Finding> findings, Model model) {
        Map<Suspect, Set<String>> roots = new LinkedHashMap<>();
        findings.stream()
                .map(finding -> Suspect.of(finding, model))
                .sorted(GENERAL_FIRST)
                .forEach(suspect -> {
                    Suspect root = roots.keySet().stream()
                            .filter(known -> known.explains(suspect))
                            .max(Comparator.comparing((Suspect known) -> !known.isAftermath())
                                    .thenComparingInt(known -> known.features.size()))
                            .orElse(suspect);
                    roots.computeIfAbsent(root, key -> new LinkedHashSet<>()).addAll(suspect.finding.cases());
                });
        return roots.entrySet().stream()
                .map(root -> root.getKey().finding.withCases(List.copyOf(root.getValue())))
                .sorted(Findings.ORDER)
                .toList();
    }
}
