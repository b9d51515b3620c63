package org.mpiconform.model.collective;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.mpiconform.model.call.Flow;
import org.mpiconform.model.call.Plan;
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

/**
 * The collectives that move data (6.4 to 6.8). The standard defines each by the sends and receives that would have the
 * same outcome, and so does this rule.
 */
public final class Collectives {
    private final Flow flow;
    private final int root;
    private final List<Member> members = new ArrayList<>();

    private Collectives(List<Invocation> group) {
        this.flow = group.get(0).call().flow().orElseThrow();
        this.root = flow.hasRoot() ? rootOf(group) : 0;
        for (Invocation in : group) {
            members.add(new Member(in, members.size(), group.size(), root));
        }
    }

    public static List<Answer> move(List<Invocation> ranks) {
        Allowed nothing = Allowed.unspecified(ranks.get(0).call().clause());
        List<Answer> answers = new ArrayList<>(Collections.nCopies(ranks.size(), Answer.of(nothing, nothing)));
        List<Plan> plans = new ArrayList<>(
                Collections.nCopies(ranks.size(), Plans.collective(Plan.Role.OUTSIDER, List.of(), List.of())));
        for (List<Invocation> group : Communicator.groups(ranks)) {
            Collectives collective = new Collectives(group);
            for (Member member : collective.members) {
                plans.set(member.in.rank(), Plans.collective(member.role, member.sent(), member.received()));
                answers.set(member.in.rank(), collective.answer(member, nothing));
            }
        }
        // An erroneous collective gets no plan and is not made, since it may leave messages for a later one to meet.
        ranks.forEach(in -> in.need(plans.get(in.rank())));
        return answers;
    }

    private static int rootOf(List<Invocation> group) {
        Value root = group.get(0).argument("root");
        if (group.stream().anyMatch(in -> !in.argument("root").equals(root))) {
            throw Stop.erroneous(Clause.COLLECTIVE_AGREEMENT, "the ranks of one communicator name different roots");
        }
        if (!(root instanceof Value.Num number) || number.value() < 0 || number.value() >= group.size()) {
            throw Stop.erroneous(group.get(0).call().clause(), "the communicator has no rank " + root);
        }
        return (int) number.value();
    }

    private Answer answer(Member receiver, Allowed nothing) {
        receiver.checkPlaces();
        int to = receiver.role.rank();
        List<Placement.Message> messages = new ArrayList<>();
        for (int from = 0; from < members.size() && receiver.role.receives(); from++) {
            if (flow.links(from, to, root)) {
                Member sender = members.get(from);
                checkMatch(sender, sender.sentTo(to), receiver, receiver.receivedFrom(from));
                messages.add(new Placement.Message(sender.in.rank(), sender.sentTo(to), receiver.receivedFrom(from)));
            }
        }
        OptionalInt own = OptionalInt.of(receiver.in.rank());
        List<Clause> clauses = clauses(receiver);
        return Answer.of(
                        receiver.role.receives()
                                ? Placement.allowed(
                                        messages, receiver.role.updates() ? own : OptionalInt.empty(), clauses)
                                : nothing,
                        receiver.role.sends()
                                ? Placement.allowed(List.of(), own, List.of(Clause.COLLECTIVE_SOURCE))
                                : nothing)
                .because(clauses);
    }

    /** Unlike a message, a block may not be shorter than its place (6.1). */
    private static void checkMatch(Member sender, Buffer block, Member receiver, Buffer place) {
        Messages.checkOpacity(block, place);
        Optional<String> mismatch = block.entries() == place.entries()
                ? place.mismatchOf(block)
                : Optional.of("the block has " + block.entries() + " entries and its place " + place.entries());
        mismatch.ifPresent(why -> {
            throw Stop.erroneous(
                    Clause.COLLECTIVE_MATCHING,
                    "from rank " + sender.in.rank() + " to rank " + receiver.in.rank() + ", " + why);
        });
    }

    private static List<Clause> clauses(Member member) {
        List<Clause> clauses = new ArrayList<>(List.of(member.in.call().clause()));
        if (member.role.inPlace()) {
            clauses.add(Clause.COLLECTIVE_IN_PLACE);
        }
        switch (member.in.form().timing()) {
            case NONBLOCKING -> clauses.add(Clause.COLLECTIVE_NONBLOCKING);
            case PERSISTENT -> clauses.add(Clause.COLLECTIVE_PERSISTENT);
            case BLOCKING -> {}
        }
        return clauses;
    }
}
