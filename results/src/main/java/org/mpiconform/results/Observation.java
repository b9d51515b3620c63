package org.mpiconform.results;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.recorded.RecordedObservation;

/**
 * One output of one step on one rank, or the way in which the step failed.
 *
 * @param output the index among the step's outputs; {@link #WHOLE} for a step that has none or did not return
 * @param seen null if the call was not made
 */
public record Observation(
        Step step, int rank, int output, @Nullable Outcome seen, Judgement judgement) {
    public static final int WHOLE = -1;
    public static final String SUCCESS = "success";
    public static final String NO_CALL = "no call";
    public static final String FINALIZE = "MPI_Finalize";

    public Verdict verdict() {
        return judgement.verdict();
    }

    /** Whether the model has given up on the call, for the reason in the note. One output that is left open has none. */
    boolean isUnjudged() {
        return verdict() == Verdict.UNSPECIFIED && !judgement.note().isEmpty();
    }

    /** Identifies the observation within its case, and survives edits to comments. */
    public String id() {
        return output == WHOLE ? step.path() : step.idOf(output);
    }

    public String outputName() {
        return output == WHOLE ? "" : step.outputs().get(output);
    }

    public Optional<Value> value() {
        return seen instanceof Outcome.Returned returned && output != WHOLE
                ? Optional.of(returned.outputs().get(output))
                : Optional.empty();
    }

    public Optional<Outcome.Failed> failure() {
        return seen instanceof Outcome.Failed failed ? Optional.of(failed) : Optional.empty();
    }

    /** What was seen, in words. */
    public String observed() {
        return inWords(seen, value());
    }

    /** What the results file keeps of it. */
    public RecordedObservation recorded() {
        return new RecordedObservation(
                id(),
                step.line(),
                rank,
                step.word(),
                outputName(),
                seen instanceof Outcome.Returned
                        ? new Outcome.Returned(value().map(List::of).orElse(List.of()))
                        : seen,
                verdict(),
                judgement.expected(),
                judgement.note(),
                judgement.alternatives(),
                judgement.clauses().stream().map(Clause::id).toList());
    }

    public static String inWords(@Nullable Outcome seen, Optional<Value> value) {
        if (seen instanceof Outcome.Failed failed) {
            return switch (failed.how()) {
                case ERROR ->
                    (failed.detail().startsWith("ERR_") ? "MPI_" : "error class ") + failed.detail() + " from "
                            + failed.within();
                case CRASH -> "a crash (" + failed.detail() + ") in " + failed.within();
                case HANG -> "a hang in " + failed.within();
            };
        }
        return value.map(Value::toString).orElse(seen instanceof Outcome.Returned ? SUCCESS : NO_CALL);
    }
}
