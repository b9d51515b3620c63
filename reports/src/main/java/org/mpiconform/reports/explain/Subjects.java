package org.mpiconform.reports.explain;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.CaseFiles;
import org.mpiconform.cases.Spelling;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Model;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.SettledQuestion;

/** Works out what the user wants explained. The catalogue is loaded last, since it alone takes time. */
public final class Subjects {
    private static final String TYPED = "<type>";

    private Subjects() {}

    public static Explanation explain(String typed, Model model) {
        String subject = typed.strip();
        String lower = subject.toLowerCase(Locale.ROOT);
        Optional<Explanation> named = Clause.withId(lower)
                .<Explanation>map(ClauseExplanation::new)
                .or(() -> Question.withId(lower).map(question -> new QuestionExplanation(question, model.edition())))
                .or(() -> SettledQuestion.withId(lower)
                        .map(question -> new SettledExplanation(question, model.edition())));
        if (named.isPresent()) {
            return named.get();
        }
        if (lower.matches("(?s)(mpi_)?(file_set_)?view\\s*\\(.*")) {
            return ViewExplanation.of(CaseParser.parseView("<view>", typed), model);
        }
        if (lower.endsWith(".mpic")) {
            return new CaseExplanation(CaseFiles.load(List.of(Path.of(subject))), model);
        }
        if (!subject.matches("[\\w+]+[./-][\\w.+/-]*")) {
            return new TypeExplanation(CaseParser.parseType(TYPED, typed), model);
        }
        List<Case> cases = Catalogue.all();
        List<Case> found =
                cases.stream().filter(each -> each.id().equals(subject)).toList();
        if (found.isEmpty()) {
            List<String> known = Stream.of(
                            Arrays.stream(Clause.values()).map(Clause::id),
                            Arrays.stream(Question.values()).map(Question::id),
                            cases.stream().map(Case::id))
                    .flatMap(ids -> ids)
                    .toList();
            throw new BadInput("there is no clause, question or case " + subject + Spelling.suggestion(subject, known));
        }
        return new CaseExplanation(found, model);
    }
}
