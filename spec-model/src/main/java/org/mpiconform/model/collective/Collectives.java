package org.mpiconform.model.collective;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
import org.mpiconform.model.transfer.Meanwhile;
import org.mpiconform.model.transfer.Messages;
import org.mpiconform.model.transfer.Placement;
import org.mpiconform.model.transfer.Plans;

/**
 * The collectives that move data (6.4 to 6.8, 8.6). The standard defines each by the sends and receives that would have
 * the same outcome, and so does this rule.
 */
public final class Collectives {
    /** A block of a sender, which arrives in a block of the receiver. Each is counted among those of its buffer. */
    private record Link(int sender, int block, int place) {}

    private final Flow flow;
    private final List<Invocation> ranks;
    private final boolean neighborhood;

    /** Like the keys of the members, this is a rank of the world. */
    private final int root;

    private final Map<Integer, Member> members = new LinkedHashMap<>();

    private Collectives(List<Invocation> ranks, List<Invocation> group) {
        this.flow = group.get(0).call().flow().orElseThrow();
        this.ranks = ranks;
        this.neighborhood = group.get(0).call().isNeighborhood();
        this.root = flow.hasRoot() ? Communicator.rootOf(group) : group.get(0).rank();
        group.forEach(in -> members.put(in.rank(), member(in, Communicator.of(in))));
    }

    private Member member(Invocation in, Communicator comm) {
        if (neighborhood) {
            Neighbors own = neighborsOf(in.rank());
            return new Member(in, own.destinations().size(), own.sources().size(), true, true);
        }
        if (!comm.isInter()) {
            return new Member(
                    in, comm.rankOf(in), comm.members().size(), comm.members().indexOf(root));
        }
        if (in.arguments().contains(Value.IN_PLACE)) {
            throw Stop.erroneous(Clause.INTER_COLLECTIVE, "an inter-communicator has no MPI_IN_PLACE");
        }
        return new Member(
                in,
                comm.remote().size(),
                comm.remote().size(),
                comm.remote().stream().anyMatch(peer -> flow.links(in.rank(), peer, root)),
                !linksTo(in).isEmpty());
    }

    private Neighbors neighborsOf(int rank) {
        return Communicator.of(ranks.get(rank))
                .neighbors()
                .orElseThrow(() -> Stop.erroneous(ranks.get(rank).call().clause(), "the communicator has no topology"));
    }

    private List<Link> linksTo(Invocation in) {
        Communicator comm = Communicator.of(in);
        List<Link> links = new ArrayList<>();
        if (neighborhood) {
            Neighbors own = neighborsOf(in.rank());
            for (int place = 0; place < own.sources().size(); place++) {
                if (own.sources().get(place) >= 0) {
                    int sender = comm.members().get(own.sources().get(place));
                    links.add(new Link(sender, own.blockFor(place, comm.rankOf(in), neighborsOf(sender)), place));
                }
            }
            return links;
        }
        for (int place = 0; place < comm.peers().size(); place++) {
            if (flow.links(comm.peers().get(place), in.rank(), root)) {
                links.add(new Link(comm.peers().get(place), comm.rankOf(in), place));
            }
        }
        return links;
    }

    public static List<Answer> move(List<Invocation> ranks) {
        Allowed nothing = Allowed.unspecified(ranks.get(0).call().clause());
        List<Answer> answers = new ArrayList<>(Collections.nCopies(ranks.size(), Answer.of(nothing, nothing)));
        List<Plan> plans = new ArrayList<>(
                Collections.nCopies(ranks.size(), Plans.collective(Plan.Role.OUTSIDER, List.of(), List.of())));
        for (List<Invocation> group : Communicator.groups(ranks)) {
            Collectives collective = new Collectives(ranks, group);
            for (Member member : collective.members.values()) {
                plans.set(member.in.rank(), Plans.collective(member.role, member.sent(), member.received()));
                answers.set(member.in.rank(), collective.answer(member, nothing));
            }
        }
        // An erroneous collective gets no plan and is not made, since it may leave messages for a later one to meet.
        ranks.forEach(in -> in.need(plans.get(in.rank())));
        return answers;
    }

    private Answer answer(Member receiver, Allowed nothing) {
        List<Link> links = receiver.role.receives() ? linksTo(receiver.in) : List.of();
        receiver.checkPlaces(
                links.stream().map(link -> receiver.receivedFrom(link.place)).toList(),
                flow == Flow.SCATTER && receiver.in.rank() == root);
        List<Placement.Message> messages = new ArrayList<>();
        for (Link link : links) {
            Member sender = Objects.requireNonNull(members.get(link.sender));
            checkMatch(sender, sender.sentTo(link.block), receiver, receiver.receivedFrom(link.place));
            messages.add(
                    new Placement.Message(link.sender, sender.sentTo(link.block), receiver.receivedFrom(link.place)));
        }
        OptionalInt own = OptionalInt.of(receiver.in.rank());
        List<Clause> clauses = clauses(receiver.in, receiver.role.inPlace());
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

    /** That of the call, and those of the way in which it is made. */
    public static List<Clause> clauses(Invocation in, boolean inPlace) {
        List<Clause> clauses = new ArrayList<>(List.of(in.call().clause()));
        if (inPlace) {
            clauses.add(Clause.COLLECTIVE_IN_PLACE);
        }
        if (Communicator.of(in).isInter()) {
            clauses.add(Clause.INTER_COLLECTIVE);
        }
        switch (in.form().timing()) {
            case NONBLOCKING -> clauses.add(Clause.COLLECTIVE_NONBLOCKING);
            case PERSISTENT -> clauses.add(Clause.COLLECTIVE_PERSISTENT);
            case BLOCKING -> {}
        }
        clauses.addAll(Meanwhile.clauses(in));
        return clauses;
    }
}
