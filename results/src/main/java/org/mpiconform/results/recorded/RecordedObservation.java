package org.mpiconform.results.recorded;

import com.fasterxml.jackson.annotation.JacksonInject;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Omissible;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.text.Page;

/**
 * One observation of a results file.
 *
 * @param step the id of the observation within its case
 * @param seen null if the call was not made; of a call that returned, only this observation's output
 * @param readings for a dispute, what each reading in play allows
 */
@JsonPropertyOrder({
    "step",
    "line",
    "rank",
    "call",
    "output",
    "observed",
    "failure",
    "skipped",
    "verdict",
    "expected",
    "note",
    "question"
})
public record RecordedObservation(
        String step,
        int line,
        int rank,
        String call,
        @Omissible String output,
        @JsonIgnore @Nullable Outcome seen,
        Verdict verdict,
        @Omissible String expected,
        @Omissible String note,
        @Omissible List<Alternative> readings,
        List<String> clauses) {
    private static final int LONGEST = 80;

    /** What one reading allows, and whether the answer fits it. */
    public record Alternative(String question, String reading, String expected, boolean fits) {}

    /** The file spreads {@code seen} over three fields. Without an output, {@code observed} only says it in words. */
    @JsonCreator
    static RecordedObservation read(
            @JacksonInject Shared shared,
            @JsonProperty("step") String step,
            @JsonProperty("line") int line,
            @JsonProperty("rank") int rank,
            @JsonProperty("call") String call,
            @JsonProperty("output") String output,
            @JsonProperty("observed") Value observed,
            @JsonProperty("failure") @JsonSetter(nulls = Nulls.SET) Outcome.@Nullable Failed failure,
            @JsonProperty("skipped") @JsonSetter(nulls = Nulls.SET) @Nullable String skipped,
            @JsonProperty("verdict") Verdict verdict,
            @JsonProperty("expected") String expected,
            @JsonProperty("note") String note,
            @JsonProperty("readings") List<Alternative> readings,
            @JsonProperty("clauses") List<String> clauses) {
        Outcome seen = !output.isEmpty()
                ? new Outcome.Returned(List.of(observed))
                : failure != null ? failure : skipped != null ? new Outcome.Skipped(skipped) : fromWords(observed);
        return shared.once(new RecordedObservation(
                step,
                line,
                rank,
                call,
                output,
                seen,
                verdict,
                expected,
                note,
                List.copyOf(readings),
                shared.once(clauses)));
    }

    private static @Nullable Outcome fromWords(Value words) {
        return switch (words.toString()) {
            case Observation.SUCCESS -> new Outcome.Returned(List.of());
            case Observation.NO_CALL -> null;
            default -> throw new BadInput("an observed value needs its \"output\"");
        };
    }

    @JsonProperty("observed")
    Value valueOrWords() {
        return value().orElseGet(() -> new Value.Sym(observed()));
    }

    @JsonProperty("skipped")
    @Nullable
    String whySkipped() {
        return seen instanceof Outcome.Skipped skipped ? skipped.reason() : null;
    }

    @JsonProperty("question")
    @Nullable
    String firstQuestion() {
        return readings.isEmpty() ? null : readings.get(0).question;
    }

    /** Every observation of a file is looked up, and a record's own methods are slow until they are optimised. */
    @Override
    public int hashCode() {
        int hash = 31 * (31 * step.hashCode() + call.hashCode()) + line;
        return 31 * (31 * hash + clauses.hashCode()) + Objects.hashCode(seen);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RecordedObservation that
                && line == that.line
                && rank == that.rank
                && verdict == that.verdict
                && step.equals(that.step)
                && call.equals(that.call)
                && output.equals(that.output)
                && expected.equals(that.expected)
                && note.equals(that.note)
                && Objects.equals(seen, that.seen)
                && readings.equals(that.readings)
                && clauses.equals(that.clauses);
    }

    /** The statement's number, then the positions of the arguments that lead to the call. */
    public String path() {
        int colon = step.indexOf(':');
        return colon < 0 ? step : step.substring(0, colon);
    }

    public Optional<Value> value() {
        return seen instanceof Outcome.Returned returned
                ? returned.outputs().stream().findFirst()
                : Optional.empty();
    }

    @JsonProperty
    public Optional<Outcome.Failed> failure() {
        return seen instanceof Outcome.Failed failed ? Optional.of(failed) : Optional.empty();
    }

    /** Such a crash shows where damage came to light, which varies from run to run. */
    public boolean isCrashWhileFreeing() {
        return call.equals(Call.END.word())
                && !isInFinalize()
                && failure().filter(failed -> failed.how() == Outcome.How.CRASH).isPresent();
    }

    public boolean isInFinalize() {
        return failure()
                .filter(failed -> failed.within().equals(Observation.FINALIZE))
                .isPresent();
    }

    /** What was seen, in words. */
    public String observed() {
        return Observation.inWords(seen, value());
    }

    /** A violation on one line. */
    public String complaint() {
        return "step " + step + (rank == 0 ? "" : " on rank " + rank) + ", " + call + ": "
                + (note.isEmpty()
                        ? "expected " + Page.shortened(expected, LONGEST) + ", observed "
                                + Page.shortened(observed(), LONGEST)
                        : note);
    }

    public boolean disputes(String question) {
        return readings.stream().anyMatch(alternative -> alternative.question.equals(question));
    }

    public boolean isAt(RecordedObservation other) {
        return step.equals(other.step) && rank == other.rank;
    }
}
