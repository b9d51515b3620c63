package org.mpiconform.results.recorded;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Recurrence;

/**
 * A finding, as a results file has it.
 *
 * @param observations all of the smallest case
 * @param shown the one among them that shows the fault
 */
public record RecordedFinding(
        String id,
        String summary,
        Finding.Confirmation confirmed,
        Finding.Blame blames,
        String clause,
        CaseText smallest,
        List<RecordedObservation> observations,
        RecordedObservation shown,
        String printed,
        List<String> cases,
        Recurrence recurrence) {
    /** The best confirmed first, and of those the shortest. */
    public static final Comparator<RecordedFinding> CLEAREST_FIRST = Comparator.comparing(RecordedFinding::confirmed)
            .thenComparingInt(finding -> finding.smallest.text().length());

    /** The same finding from two parts of a run. */
    RecordedFinding merge(RecordedFinding other) {
        RecordedFinding best = CLEAREST_FIRST.compare(this, other) <= 0 ? this : other;
        return new RecordedFinding(
                id,
                best.summary,
                best.confirmed,
                best.blames,
                best.clause,
                best.smallest,
                best.observations,
                best.shown,
                best.printed,
                Stream.concat(cases.stream(), other.cases.stream()).distinct().toList(),
                best.recurrence);
    }
}
