package org.mpiconform.runner.judge;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.standard.Question;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Verdict;

/**
 * A case after judgement.
 *
 * @param asked the questions that the case put to the library, whether or not its answers told the readings apart
 * @param outcomes what was judged; null if the case was not run
 * @param excused what was run, if an answer passes only because some reading makes the program erroneous; see {@link FollowedReadings}
 */
public record Judged(
        CaseResult result,
        List<Evidence> evidence,
        Set<Question> asked,
        @Nullable Outcomes outcomes,
        @Nullable Script excused) {
    /** A case that was not run. */
    public static Judged without(CaseResult result) {
        return new Judged(result, List.of(), Set.of(), null, null);
    }

    /** The first violation of each step. Those of its other outputs and ranks are taken to have the same cause. */
    public List<Observation> violations() {
        Set<String> steps = new HashSet<>();
        return result.with(Verdict.VIOLATION).stream()
                .filter(violation -> steps.add(violation.step().path()))
                .toList();
    }
}
