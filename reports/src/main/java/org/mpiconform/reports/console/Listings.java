package org.mpiconform.reports.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.text.Page;

/** What {@code list} prints. */
public final class Listings {
    private Listings() {}

    /** An id on each line, and after a tab the title if there is one. */
    public static String cases(List<Case> cases) {
        Page page = new Page();
        cases.forEach(each -> page.line(each.id() + "\t" + each.title()));
        return page.toString();
    }

    public static String clauses(List<Case> cases, Edition edition) {
        Map<Clause, Integer> counts = new EnumMap<>(Clause.class);
        cases.forEach(each -> Catalogue.clausesOf(each).forEach(clause -> counts.merge(clause, 1, Integer::sum)));
        List<List<String>> rows = new ArrayList<>();
        for (Clause clause : Clause.values()) {
            Integer count = counts.get(clause);
            String coverage = count != null
                    ? Page.counted(count, "case")
                    : "no case: " + clause.whyUnobservable().orElse("none of the cases reaches it");
            rows.add(List.of(
                    clause.id(),
                    edition.includes(clause.firstEdition())
                            ? clause.section().citation(edition)
                            : "since " + clause.firstEdition(),
                    coverage));
        }
        return new Page().table(0, rows).toString();
    }

    public static String questions() {
        return new Page()
                .table(
                        0,
                        Arrays.stream(Question.values())
                                .map(q -> List.of(
                                        q.id(),
                                        q.readings().stream().map(Reading::id).collect(Collectors.joining(" | ")),
                                        q.text()))
                                .toList())
                .toString();
    }
}
