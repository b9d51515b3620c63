package org.mpiconform.model.rule;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;

/**
 * What a correct call gives.
 *
 * @param outputs one entry for each output of the call; ignored if it must raise an error
 * @param error the error classes that it may raise, if any
 * @param grounds the clauses that a failure of the call breaks, where they are more to the point than the call's own
 * @param narrowing where one output limits another: the answer, given all outputs
 */
public record Answer(
        List<Allowed> outputs,
        @Nullable Allowed error,
        boolean mustRaise,
        List<Clause> grounds,
        @Nullable Function<List<Value>, Answer> narrowing)
        implements Expectation {
    public Answer(List<Allowed> outputs, @Nullable Allowed error, boolean mustRaise) {
        this(outputs, error, mustRaise, List.of(), null);
    }

    public static List<Answer> onAll(List<Invocation> ranks, Answer answer) {
        return Collections.nCopies(ranks.size(), answer);
    }

    public Answer because(Clause ground) {
        return new Answer(outputs, error, mustRaise, List.of(ground), narrowing);
    }

    /** The same, but that one output is held to what follows from another, if that is a number. */
    public Answer limiting(int output, int other, LongFunction<Allowed> limit) {
        return new Answer(outputs, error, mustRaise, grounds, seen -> {
            List<Allowed> narrowed = Arrays.asList(outputs.toArray(new Allowed[0]));
            if (seen.get(other) instanceof Value.Num number) {
                narrowed.set(output, limit.apply(number.value()));
            }
            return new Answer(narrowed, error, mustRaise, grounds, null);
        });
    }

    @Override
    public Expectation beside(Outcome seen) {
        return narrowing != null && seen instanceof Outcome.Returned returned
                ? narrowing.apply(returned.outputs())
                : this;
    }

    public static Answer of(Allowed... outputs) {
        return new Answer(Arrays.asList(outputs), null, false);
    }

    public static Answer raising(Allowed error) {
        return new Answer(List.of(), error, true);
    }

    public Answer orRaising(Allowed permitted) {
        return new Answer(outputs, permitted, false, grounds, narrowing);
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
