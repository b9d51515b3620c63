package org.mpiconform.model.window;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.transfer.Buffer;
import org.mpiconform.model.transfer.Messages;
import org.mpiconform.model.transfer.Placement;
import org.mpiconform.model.transfer.Plans;

/** Puts and gets (12.3.1, 12.3.2). What lies in a window is counted from its base. */
public final class Copies {
    private Copies() {}

    /** Each rank reports what has arrived in its own window. */
    public static List<Answer> put(List<Invocation> ranks) {
        List<List<Target>> targets = Target.byRank(ranks);
        for (List<Target> own : targets) {
            for (Target target : own) {
                target.buffer().checkWritable();
                Invocation origin = target.origin();
                Messages.checkMatch(
                        origin, Target.buffer(origin, "origin"), target.buffer(), Target.type(origin, "target"));
            }
            if (own.size() > 1) {
                Buffer.sharedByte(own.stream().map(Target::placed).toList()).ifPresent(at -> {
                    throw Stop.erroneous(Clause.WINDOW_PUT, "two puts of one epoch write byte " + at + " of a window");
                });
            }
        }
        boolean several = targets.stream().anyMatch(own -> own.size() > 1);
        return ranks.stream()
                .map(in -> several ? fromSeveral(in, targets.get(in.rank())) : fromOne(in, targets.get(in.rank())))
                .toList();
    }

    private static Answer fromOne(Invocation in, List<Target> targets) {
        Buffer own = Target.buffer(in, "origin");
        Buffer message = targets.isEmpty() ? own : Target.buffer(targets.get(0).origin(), "origin");
        in.need(Plans.copying(own, message, Target.arenaOf(in, targets), Value.list(), 0));
        List<Clause> clauses = Target.clauses(in);
        return Answer.of(
                targets.isEmpty()
                        ? Allowed.exactly(Value.list(), clauses.toArray(Clause[]::new))
                        : Placement.allowed(
                                message, targets.get(0).buffer(), targets.get(0).landing(), clauses));
    }

    private static Answer fromSeveral(Invocation in, List<Target> targets) {
        Buffer own = Target.buffer(in, "origin");
        in.need(Plans.amongRanks(
                own.arena(),
                Target.arenaOf(in, targets),
                Stream.concat(Stream.of(own), targets.stream().map(Target::buffer))
                        .toList()));
        return arrival(
                in,
                targets.stream()
                        .map(target -> new Placement.Message(
                                target.origin().rank(), Target.buffer(target.origin(), "origin"), target.placed()))
                        .toList());
    }

    private static Answer arrival(Invocation in, List<Placement.Message> messages) {
        return Answer.of(Placement.allowed(messages, OptionalInt.empty(), Target.clauses(in)))
                .because(Target.clauses(in));
    }

    /** Each rank reports what has arrived in its origin buffer. */
    public static List<Answer> get(List<Invocation> ranks) {
        List<List<Target>> targets = Target.byRank(ranks);
        List<Answer> answers =
                new ArrayList<>(ranks.stream().map(in -> arrival(in, List.of())).toList());
        for (Invocation owner : ranks) {
            for (Target target : targets.get(owner.rank())) {
                Invocation in = target.origin();
                Buffer own = Target.buffer(in, "origin");
                own.checkWritable();
                Messages.checkMatch(in, target.buffer(), own, Target.type(in, "origin"));
                answers.set(in.rank(), arrival(in, List.of(new Placement.Message(owner.rank(), target.placed(), own))));
            }
        }
        for (Invocation in : ranks) {
            Buffer own = Target.buffer(in, "origin");
            in.need(Plans.amongRanks(Target.arenaOf(in, targets.get(in.rank())), own.arena(), List.of(own)));
        }
        return answers;
    }
}
