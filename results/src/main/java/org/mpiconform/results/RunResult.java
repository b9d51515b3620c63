package org.mpiconform.results;

import java.util.List;
import java.util.Map;

/**
 * A whole run.
 *
 * @param failed for each target that could not be run, the cause and the remedy
 */
public record RunResult(List<TargetResult> targets, Map<String, String> failed) {

    public boolean any(Verdict verdict) {
        return targets.stream().anyMatch(target -> target.tally().count(verdict) > 0);
    }
}
