package org.mpiconform.model.transfer;

import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Transfer;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Values;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/**
 * What else happens while a message or a collective is under way: a second call like it, or the freeing of its types.
 * Neither changes its outcome.
 */
public final class Meanwhile {
    /** The second call has memory of its own, all of which is touched. */
    private static final long MOST_SPAN = 1 << 24;

    private String event = "NOTHING";

    private Meanwhile() {}

    private static Meanwhile of(Invocation in) {
        return in.state(Meanwhile.class, Meanwhile::new);
    }

    private boolean freesTypes() {
        return event.equals("FREE_TYPES");
    }

    private boolean hasSecondCall() {
        return event.endsWith("_CALL");
    }

    public static Answer choose(Invocation in) {
        if (!in.argument("event").equals(in.previousRank().argument("event"))) {
            throw Stop.unsupported("all ranks must give the same argument to meanwhile");
        }
        of(in).event = in.argument("event").toString();
        return Answer.of();
    }

    /** Otherwise a case would pass that has not done what it says. */
    public static void requireSuitable(Invocation in) {
        boolean suitable = in.call().isCollective()
                ? in.form().timing() != Form.Timing.BLOCKING
                : in.call().transfer() == Transfer.SEND || in.call().transfer() == Transfer.RECEIVE;
        if ((of(in).freesTypes() || of(in).hasSecondCall()) && (!suitable || in.binding() != Binding.C)) {
            throw Stop.unsupported("meanwhile applies only to send, ssend, rsend, recv and to collectives that do not"
                    + " block, all in C");
        }
    }

    /** For a call that has been planned. */
    public static void check(Invocation in) {
        if (of(in).hasSecondCall()
                && Stream.concat(
                                Stream.of(
                                        in.givenPlan().source(), in.givenPlan().destination()),
                                in.givenPlan().values().parts().stream().map(Values.Part::arena))
                        .anyMatch(arena -> arena.absolute() || arena.span().length() > MOST_SPAN)) {
            throw Stop.unsupported("a second call needs buffers that are not MPI_BOTTOM, and span at most "
                    + (MOST_SPAN >> 20) + " MiB");
        }
        if (of(in).freesTypes()
                && in.form().timing() == Form.Timing.PERSISTENT
                && hasDerivedType(in)
                && in.readings().follow(Reading.ONLY_WHILE_ACTIVE)) {
            throw Stop.erroneous(Clause.FREE_IN_USE, "a request is started after its type has been freed");
        }
    }

    private static boolean hasDerivedType(Invocation in) {
        return in.call().parameters().stream()
                .filter(parameter -> parameter.sort() == Sort.TYPE)
                .map(parameter -> in.argument(parameter.name()))
                .flatMap(type -> type instanceof Value.Items array ? array.items().stream() : Stream.of(type))
                .anyMatch(type ->
                        type instanceof Value.Ref && !Datatype.of(in, type).isPredefined());
    }

    /** The clauses that it adds to those of a call. */
    public static List<Clause> clauses(Invocation in) {
        if (of(in).hasSecondCall()) {
            return List.of(in.call().isCollective() ? Clause.COLLECTIVE_OUTSTANDING : Clause.MESSAGE_ORDER);
        }
        return of(in).freesTypes() ? List.of(Clause.FREE_IN_USE) : List.of();
    }
}
