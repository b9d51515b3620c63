package org.mpiconform.model.rule;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.standard.Clause;

/**
 * What a correct call gives.
 *
 * @param outputs one entry for each output of the call; ignored if it must raise an error
 * @param error the error classes that it may raise, if any
 * @param grounds the clauses that a failure of the call breaks, where they are more to the point than the call's own
 */
public record Answer(List<Allowed> outputs, @Nullable Allowed error, boolean mustRaise, List<Clause> grounds)
        implements Expectation {
    public Answer(List<Allowed> outputs, @Nullable Allowed error, boolean mustRaise) {
        this(outputs, error, mustRaise, List.of());
    }

    public static List<Answer> onAll(List<Invocation> ranks, Answer answer) {
        return Collections.nCopies(ranks.size(), answer);
    }

    public Answer because(Clause ground) {
        return new Answer(outputs, error, mustRaise, List.of(ground));
    }

    public static Answer of(Allowed... outputs) {
        return new Answer(List.of(outputs), null, false);
    }

    public static Answer raising(Allowed error) {
        return new Answer(List.of(), error, true);
    }

    public Answer orRaising(Allowed permitted) {
        return new Answer(outputs, permitted, false, grounds);
    }

    @Override
    public String describe(int output) {
        if (error != null && mustRaise) {
            return "the error " + error.description();
        }
        return output >= 0
                ? outputs.get(output).description()
                : error == null ? "success" : "success or " + error.description();
    }

    @Override
    public List<Clause> clauses(int output) {
        if (error != null && (mustRaise || output < 0)) {
            return error.clauses();
        }
        return output >= 0 ? outputs.get(output).clauses() : grounds;
    }
}
