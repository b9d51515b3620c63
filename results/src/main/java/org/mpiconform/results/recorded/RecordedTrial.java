package org.mpiconform.results.recorded;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.mpiconform.results.Omissible;
import org.mpiconform.results.Verdict;

/**
 * What came of the smallest case of a finding on a target that does not have the finding.
 *
 * @param reason why it is an error or unsupported; otherwise blank
 */
@JsonTypeName("trial")
public record RecordedTrial(
        String target,
        String finding,
        Verdict verdict,
        @Omissible String reason,
        @JsonProperty("text") CaseText smallest,
        List<RecordedObservation> observations)
        implements Line {}
