package org.mpiconform.results.recorded;

import java.util.List;
import org.mpiconform.results.Verdict;

/**
 * What came of the smallest case of a finding on a target that does not have the finding.
 *
 * @param reason why it is an error or unsupported; otherwise blank
 */
public record RecordedTrial(
        String finding, Verdict verdict, String reason, CaseText smallest, List<RecordedObservation> observations) {}
