package org.mpiconform.runner.triage;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mpiconform.model.Model;
import org.mpiconform.results.Finding;
import org.mpiconform.runner.bench.Symptom;

/**
 * Joins findings that have one cause. Shrinking cannot take every case to the same corner of a fault, since an exact
 * combination of sizes may matter, or the state of the heap. So a finding gives way to a more general one that explains it.
 */
public final class Causes {
    /** Families whose calls others rest on come first. */
    private static final List<String> FAMILIES = List.of("access", "convert", "copy");

    /** A finding can only be explained by one that comes before it here, so there are no circles. */
    private static final Comparator<Suspect> GENERAL_FIRST = Comparator.comparing(Suspect::aftermath)
            .thenComparingInt(suspect -> suspect.features().size())
            .thenComparingInt(suspect -> -FAMILIES.indexOf(suspect.symptom().family()))
            .thenComparing(suspect -> !suspect.symptom().kind().equals(Symptom.WRONG))
            .thenComparingInt(
                    suspect -> suspect.finding().smallest().statements().size())
            .thenComparing(suspect -> suspect.finding().id());

    /** Of several that explain a finding, the one that has most in common with it. */
    private static final Comparator<Suspect> NEAREST_LAST = Comparator.comparing(
                    (Suspect suspect) -> !suspect.aftermath())
            .thenComparingInt(suspect -> suspect.features().size());

    private Causes() {}

    /** The findings that no other explains, each with the cases of those that it explains, in the usual order. */
    public static List<Finding> of(List<Finding> findings, Model model) {
        Map<Suspect, Set<String>> roots = new LinkedHashMap<>();
        findings.stream()
                .map(finding -> Suspect.of(finding, model))
                .sorted(GENERAL_FIRST)
                .forEach(suspect -> {
                    Suspect root = roots.keySet().stream()
                            .filter(known -> Joins.explains(known, suspect))
                            .max(NEAREST_LAST)
                            .orElse(suspect);
                    roots.computeIfAbsent(root, key -> new LinkedHashSet<>())
                            .addAll(suspect.finding().cases());
                });
        return roots.entrySet().stream()
                .map(root -> root.getKey().finding().withCases(List.copyOf(root.getValue())))
                .sorted(Findings.ORDER)
                .toList();
    }
}
