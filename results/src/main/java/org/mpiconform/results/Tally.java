package org.mpiconform.results;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts cases by verdict, and the reasons of those that were not judged. */
public final class Tally {
    private final Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    private final Map<Verdict, Map<String, Integer>> reasons = new EnumMap<>(Verdict.class);

    public void add(CaseResult result) {
        counts.merge(result.verdict(), 1, Integer::sum);
        if (!result.reason().isEmpty()) {
            reasons.computeIfAbsent(result.verdict(), v -> new TreeMap<>()).merge(result.reason(), 1, Integer::sum);
        }
    }

    public int count(Verdict verdict) {
        return counts.getOrDefault(verdict, 0);
    }

    public int total() {
        return counts.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** The commonest first. */
    public List<Map.Entry<String, Integer>> reasons(Verdict verdict) {
        return reasons.getOrDefault(verdict, Map.of()).entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .toList();
    }
}
