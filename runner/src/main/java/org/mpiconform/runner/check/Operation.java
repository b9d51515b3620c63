package org.mpiconform.runner.check;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.Expr;
import org.mpiconform.cases.shrink.Sketch;

/**
 * Calls of a program that belong together, as a case.
 *
 * @param note how the case differs from what the program did; blank if it does not
 */
record Operation(List<Op> ops, Sketch sketch, Fidelity fidelity, String note) {
    /** How near the case comes to the program, from the nearest. */
    enum Fidelity {
        /** What is wrong with the case is wrong with the program. */
        EXACT,
        /** It makes the same calls on like data. */
        LIKE,
        /** It makes up what was not recorded, so it can show a defect, but cannot clear the call. */
        GUESSED
    }

    static Operation of(List<Op> ops, int ranks, List<Expr.Apply> statements) {
        return new Operation(ops, new Sketch(ranks, statements), Fidelity.EXACT, "");
    }

    Operation atMost(Fidelity other, String why) {
        String notes =
                Stream.of(note, why).filter(each -> !each.isEmpty()).distinct().collect(Collectors.joining("; "));
        return new Operation(ops, sketch, fidelity.compareTo(other) < 0 ? other : fidelity, notes);
    }

    Operation with(Sketch other) {
        return new Operation(ops, other, fidelity, note);
    }
}
