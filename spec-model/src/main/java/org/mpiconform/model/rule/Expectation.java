package org.mpiconform.model.rule;

import java.util.List;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.standard.Clause;

/** What the model says of one step on one rank. */
public sealed interface Expectation permits Answer, Stop {
    /** In words, what is allowed for an output; for a negative index, for the call as a whole. */
    String describe(int output);

    /** The clauses behind that. There may be none for a call as a whole. */
    List<Clause> clauses(int output);

    /** What is expected of each output, now that the others are known. */
    default Expectation beside(Outcome seen) {
        return this;
    }
}
