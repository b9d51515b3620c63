package org.mpiconform.cases.shrink;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;

/** How complicated a case is. Every step of shrinking lowers it, so shrinking ends. */
public record Size(int ranks, long structure, long numbers) implements Comparable<Size> {
    /** For a case that is too large to have a {@link Sketch}. */
    public static final Size UNMEASURED = new Size(Integer.MAX_VALUE, 0, 0);

    private static final Comparator<Size> ORDER = Comparator.comparingInt(Size::ranks)
            .thenComparingLong(Size::structure)
            .thenComparingLong(Size::numbers);
    private static final int CALL = 200;

    /** More than a constructor, so that a type of plain ones can stand in for an unusual one. */
    private static final int UNUSUAL = 2 * CALL;

    private static final int ELEMENT = 10;
    private static final int SMALL = 64;

    public static Size of(Sketch sketch) {
        Count count = new Count();
        sketch.statements().forEach(count::add);
        return new Size(sketch.ranks(), count.structure + sketch.statements().size(), count.numbers);
    }

    /** What a case makes or names twice counts once, as it does for a reader. */
    private static final class Count {
        private final Set<Expr> counted = new HashSet<>();
        long structure;
        long numbers;

        void add(Expr expr) {
            if (expr instanceof Expr.Constant c && c.value() instanceof Value.Num n) {
                numbers += magnitude(n.value());
            } else if (expr instanceof Expr.Array || counted.add(expr)) {
                structure += weight(expr);
                List<Expr> parts = expr.parts();
                for (int i = 0; i < parts.size(); i++) {
                    add(parts.get(i));
                }
            } else if (expr instanceof Expr.Constant) {
                numbers += weight(expr);
            }
        }
    }

    /** Among calls, the table's order is that of simplicity. */
    @SuppressWarnings("EnumOrdinal")
    private static long weight(Expr expr) {
        if (expr instanceof Expr.Apply apply) {
            // An array type does the work of several plain constructors.
            boolean array = apply.call() == Call.SUBARRAY || apply.call() == Call.DARRAY;
            // One copy is plainer than none.
            boolean empty =
                    apply.call() == Call.CONTIGUOUS && apply.parts().get(0).equals(Expr.number(0));
            boolean byKind = apply.call().clause() == Clause.F90 || apply.call() == Call.MATCH_SIZE;
            return (array || decodesWithOtherType(apply) ? 3 * CALL : CALL)
                    + (byKind ? UNUSUAL : 0)
                    + 3L * apply.call().ordinal()
                    + (empty ? 1 : 0)
                    + apply.form().ordinal()
                    + apply.binding().ordinal();
        }
        if (expr instanceof Expr.Constant constant) {
            if (constant.value().equals(Value.COMM_WORLD)) {
                return 0;
            }
            if (constant.equals(Expr.Constant.IN_PLACE)) {
                return CALL;
            }
            return constant.value() instanceof Value.Sym symbol
                    ? Kin.weight(symbol.name()) + (Kin.isUnusual(symbol.name()) ? UNUSUAL : 0)
                    : constant.value() instanceof Value.Text text ? text.text().length() : 0;
        }
        return (long) ELEMENT * expr.parts().size();
    }

    /** A negative number is less plain than any small one. Large ones count by their bits, so they shrink by halving. */
    private static long magnitude(long number) {
        long distance = number == Long.MIN_VALUE ? Long.MAX_VALUE : Math.abs(number);
        long scaled = distance <= SMALL ? distance : SMALL + Long.SIZE - Long.numberOfLeadingZeros(distance);
        return number < 0 ? scaled + SMALL : scaled;
    }

    @Override
    public int compareTo(Size other) {
        return ORDER.compare(this, other);
    }

    /** That is correct, but would make a reader wonder. */
    private static boolean decodesWithOtherType(Expr.Apply apply) {
        List<Expr> a = apply.parts();
        return a.size() == 2
                && a.get(0) instanceof Expr.Apply status
                && status.call().result() == Sort.STATUS
                && status.call() != Call.PROBE
                && !status.call().usesFile()
                && !status.argument(status.call().parameters().stream()
                                .filter(parameter -> parameter.sort() == Sort.TYPE)
                                .reduce((first, last) -> last)
                                .orElseThrow()
                                .name())
                        .equals(a.get(1));
    }
}
