package org.mpiconform.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.recorded.RecordedObservation;

/**
 * What the model makes of an observation.
 *
 * @param expected for a violation, what the standard allows; otherwise blank
 * @param note where wrong data goes wrong, or why nothing is judged; may be blank
 * @param byReading for a dispute, what each reading of the questions in play allows
 * @param fitting for a dispute, those of these readings that the answer fits
 */
public record Judgement(
        Verdict verdict,
        List<Clause> clauses,
        String expected,
        String note,
        Map<Reading, String> byReading,
        List<Reading> fitting) {
    public static Judgement of(Verdict verdict, List<Clause> clauses, String note) {
        return new Judgement(verdict, clauses, "", note, Map.of(), List.of());
    }

    List<RecordedObservation.Alternative> alternatives() {
        List<RecordedObservation.Alternative> alternatives = new ArrayList<>();
        byReading.forEach((reading, allowed) -> alternatives.add(new RecordedObservation.Alternative(
                reading.question().id(), reading.id(), allowed, fitting.contains(reading))));
        return alternatives;
    }

    public List<Question> questions() {
        return byReading.keySet().stream().map(Reading::question).distinct().toList();
    }
}
