package org.mpiconform.reports.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.mpiconform.model.standard.Reading;

/** Puts into words an answer that may differ from one combination of readings to another. */
final class Alternatives {
    private Alternatives() {}

    /** The literal answer, then each other one with the fewest readings that lead to it. */
    static String describe(Map<Set<Reading>, String> answers) {
        Map<String, List<Reading>> shortest = new LinkedHashMap<>();
        answers.forEach((readings, answer) ->
                shortest.merge(answer, departures(readings), (a, b) -> b.size() < a.size() ? b : a));
        return shortest.entrySet().stream()
                .map(entry -> entry.getKey()
                        + (entry.getValue().isEmpty()
                                ? ""
                                : entry.getValue().stream()
                                        .map(r -> r.question().id() + "=" + r.id())
                                        .collect(Collectors.joining(" and ", " if ", ""))))
                .collect(Collectors.joining("; "));
    }

    private static List<Reading> departures(Set<Reading> readings) {
        return readings.stream()
                .filter(reading -> reading != reading.question().readings().get(0))
                .toList();
    }
}
