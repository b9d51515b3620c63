package org.mpiconform.results.recorded;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.SettledQuestion;
import org.mpiconform.results.Stance;

/**
 * A {@link Stance}, as a results file has it.
 *
 * @param witnesses the ids of the cases that show it
 */
public record RecordedStance(String reading, List<String> witnesses) {
    public static final RecordedStance UNDETERMINED = new RecordedStance(Stance.UNDETERMINED, List.of());

    public boolean isDetermined() {
        return !reading.equals(Stance.UNDETERMINED);
    }

    /** Whether a library that takes this stance in some cases can take that one in all. */
    public boolean canBePartOf(String question, String whole) {
        if (!isDetermined() || reading.equals(whole) || whole.equals(Stance.INCONSISTENT)) {
            return true;
        }
        Optional<SettledQuestion> settled = SettledQuestion.withId(question);
        if (settled.isPresent()) {
            return reading.equals(settled.get().answer())
                    && whole.equals(settled.get().refuted());
        }
        List<Reading> readings =
                Question.withId(question).map(Question::readings).orElse(List.of());
        return readings.stream().anyMatch(r -> r.id().equals(whole) && r.relaxesLiteral())
                && readings.get(0).id().equals(reading);
    }

    /** The stances in two parts of a run. */
    public RecordedStance merge(String question, RecordedStance other) {
        if (other.canBePartOf(question, reading) && !(witnesses.isEmpty() && reading.equals(other.reading))) {
            return this;
        }
        if (canBePartOf(question, other.reading)) {
            return other;
        }
        return new RecordedStance(
                Stance.INCONSISTENT,
                Stream.concat(witnesses.stream(), other.witnesses.stream()).toList());
    }
}
