package org.mpiconform.reports.explain;

import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.text.Page;

/** A question, with each reading and its argument. */
public record QuestionExplanation(Question question, Edition edition) implements Explanation {
    @Override
    public String text() {
        Page page = new Page().line(question.id() + ": " + question.text());
        for (Reading reading : question.readings()) {
            Clause clause = reading.clause();
            String label = reading.ground() == Reading.Ground.PRACTICE
                    ? " (practice, against the letter)"
                    : reading == question.readings().get(0) ? " (literal)" : "";
            page.gap()
                    .line(reading.id() + label)
                    .wrapped(2, reading.statement() + " " + reading.argument())
                    .line("  " + clause.id() + ", " + clause.section().citation(edition) + ", "
                            + clause.section().link(edition));
        }
        return page.toString();
    }

    @Override
    public String json() {
        return Json.object(json -> {
            json.writeStringProperty("question", question.id());
            json.writeStringProperty("text", question.text());
            Json.strings(json, "clauses", question.clauses(), Clause::id);
            Json.objects(json, "readings", question.readings(), reading -> {
                json.writeStringProperty("reading", reading.id());
                json.writeBooleanProperty("practice", reading.ground() == Reading.Ground.PRACTICE);
                json.writeStringProperty("statement", reading.statement());
                json.writeStringProperty("argument", reading.argument());
                json.writeStringProperty("clause", reading.clause().id());
                json.writeStringProperty("citation", reading.clause().section().citation(edition));
            });
        });
    }
}
