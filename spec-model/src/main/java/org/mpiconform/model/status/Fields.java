package org.mpiconform.model.status;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** What a status holds beside its count, on one rank (3.2.5, 13.3). */
public final class Fields {
    private final Set<Value> cancelled = new HashSet<>();

    private Fields() {}

    public static Answer get(Invocation in) {
        Status status = unlessCancelled(in);
        if (status.origin() == Status.Origin.NULL_PROCESS) {
            return Answer.of(
                    Allowed.exactly(new Value.Sym("PROC_NULL"), Clause.NULL_PROCESS),
                    Allowed.exactly(new Value.Sym("ANY_TAG"), Clause.NULL_PROCESS),
                    Allowed.unspecified(Clause.STATUS_FIELDS));
        }
        if (!EnumSet.of(Status.Origin.RECEIVE, Status.Origin.WAIT, Status.Origin.PROBE)
                .contains(status.origin())) {
            Allowed free = Allowed.unspecified(Counting.clauses(status, Clause.STATUS_FIELDS)[0]);
            return Answer.of(free, free, free);
        }
        return Answer.of(
                Allowed.exactly(status.source(), Clause.STATUS_FIELDS),
                Allowed.exactly(Status.TAG, Clause.STATUS_FIELDS),
                // 13.3 lets a wait change any field.
                status.origin() == Status.Origin.WAIT
                        ? Allowed.unspecified(Clause.STATUS_FIELDS)
                        : Allowed.exactly(new Value.Sym("UNCHANGED"), Clause.STATUS_FIELDS));
    }

    public static Answer set(Invocation in) {
        List<Allowed> given = in.arguments().stream()
                .map(value -> Allowed.exactly(value, Clause.SET_FIELDS))
                .toList();
        return new Answer(Stream.concat(given.stream(), given.stream()).toList(), null, false);
    }

    public static Answer setCancelled(Invocation in) {
        boolean flag = in.number("flag") != 0;
        if (flag) {
            in.state(Fields.class, Fields::new).cancelled.add(in.argument("status"));
        } else {
            in.state(Fields.class, Fields::new).cancelled.remove(in.argument("status"));
        }
        return Answer.of(Allowed.exactly(flag ? 1 : 0, Clause.SET_CANCELLED));
    }

    /** The status that the call names. */
    static Status unlessCancelled(Invocation in) {
        if (in.state(Fields.class, Fields::new).cancelled.contains(in.argument("status"))) {
            throw Stop.unspecified(Clause.SET_CANCELLED, "the rest of a cancelled status is undefined");
        }
        Object kept = in.resolve(in.argument("status"), Object.class);
        return kept instanceof RacedStatuses raced ? raced.of(in.rank()) : (Status) kept;
    }
}
