package org.mpiconform.results;

import java.util.List;
import java.util.Map;
import org.mpiconform.model.standard.Question;

/**
 * All that a run found on one library.
 *
 * @param warnings what the reader must know about the run itself, such as an area lost in the preflight
 */
public record TargetResult(
        Tested tested, Tally tally, Map<Question, Stance> profile, List<Finding> findings, List<String> warnings) {}
