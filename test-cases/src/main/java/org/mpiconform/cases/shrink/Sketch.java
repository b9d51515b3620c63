package org.mpiconform.cases.shrink;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.cases.Place;
import org.mpiconform.cases.Statement;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;

/**
 * A case without names: each statement is a whole tree. Equal trees that make something stand for one object, so a
 * change to a type reaches all its uses.
 */
public record Sketch(int ranks, List<Expr.Apply> statements) {
    /** A type that is built from the same type again and again would grow without bound as a tree. */
    private static final int MOST_NODES = 5000;

    private static final String FILE = "smallest";
    private static final Set<Sort> NESTED = EnumSet.of(Sort.TYPE, Sort.BYTES, Sort.DISPLACEMENT);

    /** Empty if the case is too large to write out. */
    public static Optional<Sketch> of(Case original) {
        Map<String, Expr> values = new HashMap<>();
        List<Expr.Apply> statements = new ArrayList<>();
        for (Statement statement : original.statements()) {
            Expr.Apply tree = (Expr.Apply) inline(statement.call(), values);
            if (tree.all().count() > MOST_NODES) {
                return Optional.empty();
            }
            values.put(statement.name(), tree);
            statements.add(tree);
        }
        return Optional.of(new Sketch(original.ranks(), statements));
    }

    private static Expr inline(Expr expr, Map<String, Expr> values) {
        return expr instanceof Expr.Variable variable
                ? Objects.requireNonNull(values.get(variable.name()))
                : expr.mapParts(part -> inline(part, values));
    }

    /** Shrinking looks up little else, and a record's own methods are slow until they are optimised. */
    @Override
    public int hashCode() {
        return 31 * statements.hashCode() + ranks;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sketch that && ranks == that.ranks && statements.equals(that.statements);
    }

    /** Every distinct expression, those of the last statement first, outermost first. */
    List<Expr> expressions() {
        Set<Expr> all = new LinkedHashSet<>();
        for (int i = statements.size() - 1; i >= 0; i--) {
            statements.get(i).all().forEach(all::add);
        }
        return List.copyOf(all);
    }

    /** A statement that is no longer a call is dropped. */
    Sketch replacing(Expr old, Expr replacement) {
        return mapped(ranks, expr -> replace(expr, old, replacement));
    }

    Sketch mapped(int newRanks, UnaryOperator<Expr> change) {
        List<Expr.Apply> changed = new ArrayList<>(statements.size());
        for (Expr.Apply statement : statements) {
            if (change.apply(statement) instanceof Expr.Apply call) {
                changed.add(call);
            }
        }
        return new Sketch(newRanks, changed);
    }

    private static Expr replace(Expr expr, Expr old, Expr replacement) {
        if (expr.equals(old)) {
            return replacement;
        }
        // A type class is spelled like a type, and must stay as it is.
        return expr instanceof Expr.Apply apply && apply.call() == Call.MATCH_SIZE
                ? expr
                : expr.mapParts(part -> replace(part, old, replacement));
    }

    /** Gives a name to each type that is used more than once, and to all else that one call makes for another. */
    public Case toCase(String id) {
        Naming naming = new Naming();
        statements.forEach(naming::countStatement);
        statements.forEach(naming::emit);
        return new Case(id, "", List.of(), ranks, false, List.copyOf(naming.lines), new Place(FILE, 1, 1));
    }

    private final class Naming {
        final Map<Expr, Integer> uses = new HashMap<>();
        final Map<Expr, String> names = new HashMap<>();
        final List<Statement> lines = new ArrayList<>();

        void count(Expr expr) {
            if (!makesSomething(expr) || uses.merge(expr, 1, Integer::sum) == 1) {
                expr.parts().forEach(this::count);
            }
        }

        /** A call on a file is made anew by each statement that has it, and the calls that use it mean the latest. */
        void countStatement(Expr.Apply statement) {
            if (dependsOnState(statement)) {
                statement.parts().forEach(this::count);
            } else {
                count(statement);
            }
        }

        void emit(Expr.Apply statement) {
            if (dependsOnState(statement) && names.containsKey(statement)) {
                add(names.get(statement), (Expr.Apply) statement.mapParts(this::named));
            } else if (uses.getOrDefault(statement, 0) > (dependsOnState(statement) ? 0 : 1)) {
                named(statement);
            } else {
                add("", (Expr.Apply) statement.mapParts(this::named));
            }
        }

        Expr named(Expr expr) {
            if (!names.containsKey(expr)) {
                Expr inner = expr.mapParts(this::named);
                if (!(inner instanceof Expr.Apply call)
                        || (uses.getOrDefault(expr, 0) < 2
                                && NESTED.contains(call.call().result())
                                && call.binding() == Binding.C)
                        || !call.call().field().isEmpty()) {
                    return inner;
                }
                String letter = call.call()
                        .result()
                        .name()
                        .replace("WIN_KEY", "KEY")
                        .substring(0, 1)
                        .toLowerCase(Locale.ROOT);
                long earlier = names.values().stream()
                        .filter(name -> name.startsWith(letter))
                        .count();
                String name = earlier == 0 ? letter : letter + (earlier + 1);
                names.put(expr, name);
                add(name, call);
            }
            return new Expr.Variable(Objects.requireNonNull(names.get(expr)));
        }

        void add(String name, Expr.Apply call) {
            lines.add(new Statement(name, call, List.of(), new Place(FILE, lines.size() + (ranks > 1 ? 3 : 2), 3)));
        }
    }

    private static boolean makesSomething(Expr expr) {
        return expr instanceof Expr.Apply apply && apply.call().result() != Sort.NOTHING;
    }

    private static boolean dependsOnState(Expr.Apply apply) {
        return apply.call().usesFile()
                && apply.call() != Call.FILE_OPEN
                && apply.call().field().isEmpty();
    }
}
