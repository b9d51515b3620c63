package org.mpiconform.results;

import java.util.List;
import org.mpiconform.cases.Case;

/**
 * Where a library stands on one question.
 *
 * @param reading the id of the one reading that fits all its answers, or {@link #UNDETERMINED} or {@link #INCONSISTENT}
 * @param witnesses an answer that shows the reading, or the two that conflict
 */
public record Stance(String reading, List<Witness> witnesses) {
    public static final String UNDETERMINED = "undetermined";
    public static final String INCONSISTENT = "inconsistent";

    /** A disputed observation and its case. */
    public record Witness(Case subject, Observation observation) {}
}
