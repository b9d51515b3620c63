package org.mpiconform.reports.report;

import java.util.Optional;
import org.mpiconform.reports.document.Block;
import org.mpiconform.results.Tested;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;

/** Writes a case as a standalone program. Every program in a report or in evidence comes from here. */
public interface Reproducer {

    /**
     * The program, or nothing if the case cannot be written as one.
     *
     * @param shown the observation that the program is to print: a violation, or a disputed answer
     * @param tested the library that gave it, with the model that judged it
     */
    Optional<Block.Listing> program(CaseText subject, RecordedObservation shown, Tested tested);

    /** The program that shows a finding. */
    default Optional<Block.Listing> program(RecordedFinding finding, Tested tested) {
        return program(finding.smallest(), finding.shown(), tested);
    }
}
