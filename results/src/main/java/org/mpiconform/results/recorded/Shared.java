package org.mpiconform.results.recorded;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Most observations are alike from case to case and from library to library. A reader keeps each once, so that many
 * targets fit in little memory.
 */
public final class Shared {
    private final Map<RecordedObservation, RecordedObservation> observations = new HashMap<>();
    private final Map<List<String>, List<String>> clauses = new HashMap<>();

    RecordedObservation once(RecordedObservation observation) {
        return observations.computeIfAbsent(observation, first -> first);
    }

    List<String> once(List<String> ids) {
        return clauses.computeIfAbsent(ids, List::copyOf);
    }
}
