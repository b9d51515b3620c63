package org.mpiconform.reports.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Expr;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.platform.NamedPair;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.explain.Explanation;
import org.mpiconform.reports.explain.Subjects;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedObservation;

/** Pictures of the types in a call that makes a type or moves data, and of the file view in which it is made. */
final class Layouts {
    private Layouts() {}

    /** None for a case that this version cannot parse. */
    static List<Block> of(CaseText text, RecordedObservation shown, Model model) {
        List<Expr.Apply> statements = unlessBad(() -> Sketch.of(text.parse("smallest")))
                .map(Sketch::statements)
                .orElse(List.of());
        int number = Quoting.statement(shown).orElse(0);
        if (number == 0 || number > statements.size()) {
            return List.of();
        }
        return Stream.concat(
                        view(statements.subList(0, number)).stream(),
                        call(statements, shown).stream().flatMap(Layouts::types).map(Expr::toString))
                .distinct()
                .flatMap(subject -> unlessBad(() -> figure(subject, model)).stream())
                .toList();
    }

    /** What differs from rank to rank, for one, cannot be drawn by itself. */
    private static <T> Optional<T> unlessBad(Supplier<Optional<T>> attempt) {
        try {
            return attempt.get();
        } catch (BadInput e) {
            return Optional.empty();
        }
    }

    private static Optional<String> view(List<Expr.Apply> statements) {
        return statements.stream()
                .filter(statement -> statement.call() == Call.FILE_SET_VIEW)
                .reduce((earlier, later) -> later)
                .filter(last -> isDerived(last.argument("filetype")))
                .map(last -> last.parts().stream()
                        .skip(1)
                        .map(Expr::toString)
                        .collect(Collectors.joining(", ", "view(", ")")));
    }

    private static Optional<Expr> call(List<Expr.Apply> statements, RecordedObservation shown) {
        Optional<Expr> found = Optional.of(new Expr.Array(List.copyOf(statements)));
        for (String position : shown.path().split("\\.", -1)) {
            int index = position.matches("\\d{1,9}") ? Integer.parseInt(position) - 1 : -1;
            found = found.filter(expr -> index >= 0 && index < expr.parts().size())
                    .map(expr -> expr.parts().get(index));
        }
        return found;
    }

    private static Stream<Expr> types(Expr expr) {
        if (isDerived(expr)) {
            return Stream.of(expr);
        }
        return expr instanceof Expr.Apply apply && apply.call().movesData()
                ? apply.parts().stream()
                        .filter(part -> isDerived(part)
                                || NamedPair.withSymbol(part.toString()).isPresent())
                : Stream.empty();
    }

    private static boolean isDerived(Expr expr) {
        return expr instanceof Expr.Apply apply && apply.call().isConstructor();
    }

    /** A type without entries has a picture with no cells, which is left out. */
    private static Optional<Block> figure(String subject, Model model) {
        Explanation explanation = Subjects.explain(subject, model);
        return explanation
                .svg()
                .filter(svg -> svg.contains("<rect x"))
                .map(svg -> new Block.Figure("The bytes of " + subject, svg, explanation.text()));
    }
}
