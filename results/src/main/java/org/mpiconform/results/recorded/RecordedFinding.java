package org.mpiconform.results.recorded;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.results.Diagnosis;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Harm;
import org.mpiconform.results.Omissible;
import org.mpiconform.results.Recurrence;

/**
 * One cause of violations on one target.
 *
 * @param harm null only in a file of release 0.1.0; it follows from what is shown
 * @param observations all of the smallest case
 * @param settings the environment variables, as {@code NAME=value}, that choose the algorithm in which the fault lies
 * @param shown the one among them that shows the fault
 */
@JsonTypeName("finding")
public record RecordedFinding(
        String target,
        String id,
        String summary,
        @JsonSetter(nulls = Nulls.SET) @Nullable Harm harm,
        Finding.Confirmation confirmed,
        Finding.Blame blames,
        String clause,
        CaseText smallest,
        @JsonProperty("observation") RecordedObservation shown,
        List<RecordedObservation> observations,
        @Omissible String printed,
        List<String> cases,
        @Omissible List<String> settings,
        @JsonUnwrapped Recurrence recurrence,
        @JsonUnwrapped Diagnosis diagnosis)
        implements Line {
    /** The best confirmed first, and of those the shortest. */
    public static final Comparator<RecordedFinding> CLEAREST_FIRST = Comparator.comparing(RecordedFinding::confirmed)
            .thenComparingInt(finding -> finding.smallest.text().length());

    /** By harm, then those that ordinary types can meet before the others, and then by how many cases fail. */
    public static final Comparator<RecordedFinding> WORST_FIRST = Comparator.comparing(RecordedFinding::harm)
            .thenComparing(finding -> finding.diagnosis.needsCorner())
            .thenComparing(finding -> -finding.cases.size())
            .thenComparing(RecordedFinding::summary)
            .thenComparing(RecordedFinding::id);

    @Override
    public Harm harm() {
        return harm == null ? Harm.of(shown) : harm;
    }

    /** The same finding from two parts of a run. */
    RecordedFinding merge(RecordedFinding other) {
        RecordedFinding best = CLEAREST_FIRST.compare(this, other) <= 0 ? this : other;
        return new RecordedFinding(
                target,
                id,
                best.summary,
                best.harm,
                best.confirmed,
                best.blames,
                best.clause,
                best.smallest,
                best.shown,
                best.observations,
                best.printed,
                Stream.concat(cases.stream(), other.cases.stream()).distinct().toList(),
                settings,
                best.recurrence,
                best.diagnosis);
    }
}
