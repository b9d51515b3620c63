package org.mpiconform.reports.explain;

import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.SettledQuestion;
import org.mpiconform.results.text.Page;

/** A question that is not open, with what settles it. */
record SettledExplanation(SettledQuestion question, Edition edition) implements Explanation {
    @Override
    public String text() {
        Clause clause = question.clause();
        return new Page()
                .line(question.id() + ": " + question.text())
                .gap()
                .line("This is not an open question: the text settles it as '" + question.answer() + "'.")
                .wrapped(2, question.argument() + " Any other answer is a violation.")
                .line("  " + clause.id() + ", " + clause.section().citation(edition) + ", "
                        + clause.section().link(edition))
                .toString();
    }

    @Override
    public String json() {
        return Json.object(json -> {
            json.writeStringProperty("question", question.id());
            json.writeStringProperty("text", question.text());
            json.writeStringProperty("settled", question.answer());
            json.writeStringProperty("argument", question.argument());
            json.writeStringProperty("clause", question.clause().id());
            json.writeStringProperty("citation", question.clause().section().citation(edition));
        });
    }
}
