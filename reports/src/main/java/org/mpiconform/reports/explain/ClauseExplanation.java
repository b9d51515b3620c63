package org.mpiconform.reports.explain;

import java.util.Arrays;
import java.util.List;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Section;
import org.mpiconform.results.text.Page;

/** A clause, and where each edition has it. */
public record ClauseExplanation(Clause clause) implements Explanation {
    private List<Edition> editions() {
        return Arrays.stream(Edition.values())
                .filter(edition -> edition.includes(clause.firstEdition()))
                .toList();
    }

    private List<Question> questions() {
        return Arrays.stream(Question.values())
                .filter(question -> question.clauses().contains(clause))
                .toList();
    }

    @Override
    public String text() {
        Section section = clause.section();
        Page page = new Page()
                .line(clause.id())
                .wrapped(2, clause.paraphrase())
                .gap()
                .line(section.title());
        page.table(
                        2,
                        editions().stream()
                                .map(e -> List.of(
                                        e.toString(),
                                        "§" + section.number(e) + (e == Edition.MPI_4_0 ? " of MPI-4.1" : ""),
                                        section.link(e)))
                                .toList())
                .gap();
        questions().forEach(question -> page.line("Open question " + question.id() + ": " + question.text()));
        clause.whyUnobservable().ifPresent(why -> page.line("No case shows it: " + why + "."));
        return page.toString().stripTrailing() + "\n";
    }

    @Override
    public String json() {
        return Json.object(json -> {
            json.writeStringProperty("clause", clause.id());
            json.writeStringProperty("paraphrase", clause.paraphrase());
            Json.objects(json, "editions", editions(), edition -> {
                json.writeStringProperty("edition", edition.number());
                json.writeStringProperty("section", clause.section().number(edition));
                json.writeStringProperty("citation", clause.section().citation(edition));
                json.writeStringProperty("link", clause.section().link(edition));
            });
            Json.strings(json, "questions", questions(), Question::id);
        });
    }
}
