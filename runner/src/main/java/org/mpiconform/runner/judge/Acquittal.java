package org.mpiconform.runner.judge;

import java.util.List;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.rule.Answer;

/** Tells that a case has no violation without judging it, which is all that most runs of fuzzing and shrinking need. */
public final class Acquittal {
    private Acquittal() {}

    /** Whether all ranks got through, and one trace allows all that they said. */
    public static boolean holds(List<Trace> traces, Outcomes outcomes) {
        for (Trace trace : traces) {
            if (trace.stop().isEmpty() && allows(trace, outcomes)) {
                return true;
            }
        }
        return false;
    }

    private static boolean allows(Trace trace, Outcomes outcomes) {
        for (int step = 0; step < trace.answers().size(); step++) {
            List<Answer> ranks = trace.answers().get(step);
            for (int rank = 0; rank < ranks.size(); rank++) {
                if (!(outcomes.of(step, rank).orElse(null) instanceof Outcome.Returned seen)
                        || !(ranks.get(rank).beside(seen) instanceof Answer answer)
                        || answer.mustRaise()) {
                    return false;
                }
                for (int output = 0; output < seen.outputs().size(); output++) {
                    if (!answer.outputs().get(output).admits(seen.outputs().get(output))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
