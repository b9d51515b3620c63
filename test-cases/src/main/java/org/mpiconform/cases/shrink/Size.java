package org.mpiconform.cases.shrink;

import java.util.Comparator;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Value;

/** How complicated a case is. Every step of shrinking lowers it, so shrinking ends. */
public record Size(int ranks, long structure, long numbers) implements Comparable<Size> {
    private static final Comparator<Size> ORDER = Comparator.comparingInt(Size::ranks).thenComparingLong(Size::structure).thenComparingLong(Size::numbers);
    private static final int CALL = 200;
    private static final int ELEMENT = 10;

    public static Size of(Sketch sketch) {
        long structure = 0;
        long numbers = 0;
        for (Expr.Apply statement : sketch.statements()) {
            for (Expr expr : statement.all().toList()) {
                structure += weight(expr);
                numbers += expr instanceof Expr.Constant c && c.value() instanceof Value.Num n ? magnitude(n.value()) : 0;
            }
        }
        return new Size(sketch.ranks(), structure, numbers);
    }

    /** Among calls, the table's order is that of simplicity. */
    private static long weight(Expr expr) {
        if (expr instanceof Expr.Apply apply) {
            return CALL + 3L * apply.call().ordinal() + apply.form().ordinal();
        }
        if (expr instanceof Expr.Constant constant) {
            return constant.value() instanceof Value.Sym symbol ? Kin.weight(symbol.name()) : constant.value() instanceof Value.Text text ? text.text().length() : 0;
        }
        return (long) ELEMENT * expr.parts().size();
    }

    /** One is plainer than zero, which is a corner; a negative number is less plain than any small one. */
    private static long magnitude(long number) {
        long distance = number == Long.MIN_VALUE ? Long.MAX_VALUE : Math.abs(number);
        long scaled = distance <= 1 << 20 ? distance : (1 << 20) + Long.SIZE - Long.numberOfLeadingZeros(distance);
        return number == 0 ? 1 : number == 1 ? 0 : scaled + (number < 0 ? 100 : 0);
    }

    @Override
    public int compareTo(Size other) {
        return ORDER.compare(this, other);
    }
}
