package org.mpiconform.runner.judge;

import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Expectation;
import org.mpiconform.results.Observation;

/** How an observation relates to what one trace expects. */
enum Fit {
    RIGHT,
    WRONG,
    /** The call is correct, and the standard leaves this output open. */
    FREE,
    /** The program is erroneous by now, or beyond the model. */
    BEYOND;

    static Fit of(Expectation expectation, Outcome seen, int output) {
        if (!(expectation instanceof Answer answer)) {
            return BEYOND;
        }
        if (answer.isUnspecified()) {
            return FREE;
        }
        if (seen instanceof Outcome.Failed failed) {
            Allowed error = answer.error();
            return failed.how() == Outcome.How.ERROR && error != null && error.admits(new Value.Sym(failed.detail()))
                    ? RIGHT
                    : WRONG;
        }
        if (answer.mustRaise() || output == Observation.WHOLE) {
            return answer.mustRaise() ? WRONG : RIGHT;
        }
        Allowed allowed = answer.outputs().get(output);
        if (!allowed.isSpecified()) {
            return FREE;
        }
        return allowed.admits(((Outcome.Returned) seen).outputs().get(output)) ? RIGHT : WRONG;
    }
}
