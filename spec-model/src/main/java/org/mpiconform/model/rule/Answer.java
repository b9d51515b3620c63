package org.mpiconform.model.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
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
 * @param limit where one output limits another
 */
public record Answer(
        List<Allowed> outputs,
        @Nullable Allowed error,
        boolean mustRaise,
        List<Clause> grounds,
        @Nullable Limit limit) implements Expectation {
    /** What the output of one number may be, given that of the other. */
    public record Limit(int output, int other, LongFunction<Allowed> follows) {
        public Allowed given(List<Value> seen, Allowed otherwise) {
            return seen.get(other) instanceof Value.Num number ? follows.apply(number.value()) : otherwise;
        }
    }

    public Answer(List<Allowed> outputs, @Nullable Allowed error, boolean mustRaise) {
        this(outputs, error, mustRaise, List.of(), null);
    }

    public static List<Answer> onAll(List<Invocation> ranks, Answer answer) {
        return Collections.nCopies(ranks.size(), answer);
    }

    public Answer because(Clause ground) {
        return because(List.of(ground));
    }

    public Answer because(List<Clause> clauses) {
        return new Answer(outputs, error, mustRaise, List.copyOf(clauses), limit);
    }

    /** The standard does not say what the call does on this rank, nor that it succeeds. Other ranks are still judged. */
    public static Answer unspecified(int outputs, Clause nearest) {
        Allowed anything = Allowed.unspecified(nearest);
        return new Answer(Collections.nCopies(outputs, anything), anything, false);
    }

    public boolean isUnspecified() {
        return error != null && !error.isSpecified();
    }

    /** The same, but that one output is held to what follows from another, if that is a number. */
    public Answer limiting(int output, int other, LongFunction<Allowed> follows) {
        return new Answer(outputs, error, mustRaise, grounds, new Limit(output, other, follows));
    }

    @Override
    public Expectation beside(Outcome seen) {
        if (limit == null || !(seen instanceof Outcome.Returned returned)) {
            return this;
        }
        List<Allowed> narrowed = new ArrayList<>(outputs);
        narrowed.set(limit.output, limit.given(returned.outputs(), outputs.get(limit.output)));
        return new Answer(narrowed, error, mustRaise, grounds, null);
    }

    public static Answer of(Allowed... outputs) {
        return new Answer(Arrays.asList(outputs), null, false);
    }

    public static Answer raising(Allowed error) {
        return new Answer(List.of(), error, true);
    }

    public Answer orRaising(Allowed permitted) {
        return new Answer(outputs, permitted, false, grounds, limit);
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
