package org.mpiconform.results.recorded;

import java.util.List;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Verdict;

/**
 * One case on one target, as a results file has it.
 *
 * @param file the name of its case file, or {@link Scope#CATALOGUE}
 * @param reason why it is an error or unsupported; otherwise blank
 * @param reruns how it failed, or did not, when it was run again and the answers were different
 */
public record RecordedCase(
        String id,
        String file,
        Verdict verdict,
        String reason,
        String text,
        List<RecordedObservation> observations,
        Reruns reruns) {
    public List<RecordedObservation> with(Verdict wanted) {
        return observations.stream().filter(o -> o.verdict() == wanted).toList();
    }

    public CaseText lines() {
        return new CaseText(text);
    }
}
