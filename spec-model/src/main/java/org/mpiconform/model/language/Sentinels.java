package org.mpiconform.model.language;

import java.util.List;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Constants that a library must tell by their address (2.5.4). {@code MPI_BOTTOM} is met wherever addresses are absolute. */
public final class Sentinels {
    private Sentinels() {}

    /** Each rank's value is taken from the buffer that receives the sum. */
    public static List<Answer> inPlace(List<Invocation> ranks) {
        long sum = ranks.stream().mapToLong(in -> in.number("value")).sum();
        if (ranks.stream().mapToLong(in -> Math.abs(in.number("value"))).sum() > Integer.MAX_VALUE) {
            throw Stop.unspecified(Clause.IN_PLACE, "the sum may overflow");
        }
        return Answer.onAll(ranks, Answer.of(Allowed.exactly(sum, Clause.IN_PLACE)));
    }

    /** Only in Fortran is the constant a variable, into which a library that does not know it would write. */
    public static Answer statusIgnore(Invocation in) {
        return Answer.of(
                in.binding().isFortran()
                        ? Allowed.exactly(new Value.Sym("UNCHANGED"), Clause.STATUS_IGNORE)
                        : Allowed.unspecified(Clause.STATUS_IGNORE));
    }
}
