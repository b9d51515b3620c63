package org.mpiconform.reports.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Model;
import org.mpiconform.model.platform.NamedPair;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.explain.TypeExplanation;
import org.mpiconform.reports.recorded.CaseText;
import org.mpiconform.reports.recorded.RecordedObservation;

/** Pictures of the types in a call that makes a type or moves data. */
final class Layouts {
    private static final int MOST = 2;

    private Layouts() {}

    /** None for a case that this version cannot parse, or a type that has no layout of its own. */
    static List<Block> of(CaseText text, RecordedObservation shown, Model model) {
        try {
            return call(text.parse("smallest"), shown).stream()
                    .flatMap(Layouts::types)
                    .distinct()
                    .limit(MOST)
                    .map(type -> figure(type, model))
                    .flatMap(Optional::stream)
                    .toList();
        } catch (BadInput unreadable) {
            return List.of();
        }
    }

    private static Optional<Expr> call(Case subject, RecordedObservation shown) {
        if (Quoting.statement(shown).isEmpty() || !shown.path().matches("[\\d.]{1,200}")) {
            return Optional.empty();
        }
        Optional<Expr> found = Sketch.of(subject).map(sketch -> new Expr.Array(List.copyOf(sketch.statements())));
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

    private static Optional<Block> figure(Expr type, Model model) {
        TypeExplanation explanation = new TypeExplanation(CaseParser.parseType("type", type.toString()), model);
        return explanation
                .svg()
                .filter(svg -> svg.contains("<rect x"))
                .map(svg -> new Block.Figure("The bytes of " + type, svg, explanation.text()));
    }
}
