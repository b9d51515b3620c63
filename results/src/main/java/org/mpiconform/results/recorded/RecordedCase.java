package org.mpiconform.results.recorded;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.mpiconform.results.Omissible;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Verdict;

/**
 * One case on one target.
 *
 * @param file the name of its case file, or {@link Scope#CATALOGUE}
 * @param reason why it is an error or unsupported; otherwise blank
 * @param reruns how it failed, or did not, when it was run again and the answers were different
 */
@JsonTypeName("case")
public record RecordedCase(
        String target,
        @JsonProperty("case") String id,
        Verdict verdict,
        @Omissible String file,
        @Omissible String reason,
        String text,
        List<RecordedObservation> observations,
        @JsonUnwrapped Reruns reruns)
        implements Line {
    /** Every target has the same cases, so their texts are kept once. */
    public RecordedCase {
        id = id.intern();
        file = file.intern();
        text = text.intern();
    }

    public List<RecordedObservation> with(Verdict wanted) {
        return observations.stream().filter(o -> o.verdict() == wanted).toList();
    }

    public CaseText lines() {
        return new CaseText(text);
    }
}
