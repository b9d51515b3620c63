package org.mpiconform.cases.shrink;

import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Form;
import java.util.List;
import java.util.Set;
import org.mpiconform.model.call.Sort;
import org.mpiconform.cases.Statement;
import java.util.TreeSet;

/**
 * What is special about a shrunk case. Shrinking has removed all that the failure does not need, so cases with the same
 * features very likely fail for the same cause.
 */
public final class Features {
    private Features() {}

    /** Short phrases, in a fixed order. */
    public static List<String> of(Case shrunk) {
        Set<String> features = new TreeSet<>();
        if (shrunk.ranks() > 1) {
            features.add("several ranks");
        }
        for (Statement statement : shrunk.statements()) {
            statement.call().all().filter(Expr.Apply.class::isInstance).map(Expr.Apply.class::cast).forEach(apply -> add(apply, features));
        }
        return List.copyOf(features);
    }

    private static void add(Expr.Apply apply, Set<String> features) {
        if (apply.call().result() == Sort.TYPE) {
            features.add(apply.call().word());
        }
        if (apply.form() != Form.PLAIN) {
            features.add("the " + apply.form().suffix() + " form");
        }
        apply.all().filter(Expr.Constant.class::isInstance).map(Expr::toString).filter(Sort.TYPE.symbols()::contains).forEach(features::add);
    }
}
