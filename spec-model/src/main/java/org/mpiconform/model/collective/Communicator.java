package org.mpiconform.model.collective;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/**
 * A communicator as one rank holds it.
 *
 * @param members their ranks in the world, in the order of the communicator; none for {@code MPI_COMM_NULL}
 * @param remote the same for the other group of an inter-communicator; otherwise none
 */
public record Communicator(List<Integer> members, List<Integer> remote, Optional<Neighbors> neighbors, Source source) {
    /** What it comes straight from. */
    public enum Source {
        SPLIT_OF_THE_WORLD,
        NODES,
        OTHER
    }

    private static final Communicator NULL = plain(List.of(), Source.OTHER);

    private static Communicator plain(List<Integer> members, Source source) {
        return new Communicator(members, List.of(), Optional.empty(), source);
    }

    public static Communicator of(Invocation in) {
        Communicator found = ofAnySource(in);
        if (found.source == Source.NODES) {
            throw Stop.unsupported("the communicator of comm_split_type can only be used to make a window");
        }
        return found;
    }

    public static Communicator ofAnySource(Invocation in) {
        return in.argument("comm") instanceof Value.Ref made
                ? in.resolve(made, Communicator.class)
                : plain(IntStream.range(0, in.ranks()).boxed().toList(), Source.OTHER);
    }

    Communicator with(Neighbors topology) {
        return new Communicator(members, remote, Optional.of(topology), Source.OTHER);
    }

    public boolean isInter() {
        return !remote.isEmpty();
    }

    /** Those with which a member exchanges data. */
    public List<Integer> peers() {
        return isInter() ? remote : members;
    }

    public int rankOf(Invocation in) {
        return members.indexOf(in.rank());
    }

    /** Both groups of an inter-communicator, in an order on which they agree. */
    private Stream<Integer> everyone() {
        return isInter() && remote.get(0) < members.get(0)
                ? Stream.concat(remote.stream(), members.stream())
                : Stream.concat(members.stream(), remote.stream());
    }

    /** The root of a collective, by its rank in the world (6.2.3). */
    public static int rootOf(List<Invocation> group) {
        Communicator first = of(group.get(0));
        if (first.isInter()) {
            Invocation root = group.stream()
                    .filter(in -> in.is("root", "ROOT"))
                    .findFirst()
                    .orElseThrow(() -> Stop.erroneous(Clause.INTER_COLLECTIVE, "no rank passes ROOT"));
            for (Invocation in : group) {
                int place = of(in).remote.indexOf(root.rank());
                Value due = place >= 0 ? Value.of(place) : new Value.Sym("PROC_NULL");
                if (in.rank() != root.rank() && !in.argument("root").equals(due)) {
                    throw Stop.erroneous(Clause.INTER_COLLECTIVE, "rank " + in.rank() + " must pass the root " + due);
                }
            }
            return root.rank();
        }
        Value root = group.get(0).argument("root");
        if (group.stream().anyMatch(in -> !in.argument("root").equals(root))) {
            throw Stop.erroneous(Clause.COLLECTIVE_AGREEMENT, "the ranks of one communicator name different roots");
        }
        if (!(root instanceof Value.Num number) || number.value() < 0 || number.value() >= group.size()) {
            throw Stop.erroneous(group.get(0).call().clause(), "the communicator has no rank " + root);
        }
        return first.members.get((int) number.value());
    }

    /** One step, communicator by communicator, each in its own order. A rank that has none makes no call. */
    public static List<List<Invocation>> groups(List<Invocation> ranks) {
        List<List<Invocation>> groups = new ArrayList<>();
        for (Invocation in : ranks) {
            List<Invocation> group = of(in).everyone().map(ranks::get).toList();
            for (Invocation other : group) {
                if (!other.argument("comm").equals(in.argument("comm"))) {
                    throw Stop.erroneous(
                            Clause.COLLECTIVE_AGREEMENT,
                            "rank " + other.rank() + " is not in the call that rank " + in.rank()
                                    + " makes on their communicator");
                }
            }
            if (!group.isEmpty() && group.get(0).rank() == in.rank()) {
                groups.add(group);
            }
        }
        return groups;
    }

    /** For a call that no rank may leave out. */
    public static List<List<Invocation>> groupsOfAll(List<Invocation> ranks) {
        if (ranks.stream().anyMatch(in -> of(in).equals(NULL) || of(in).isInter())) {
            throw Stop.unsupported(
                    "only a collective that moves data may be given an inter-communicator, or MPI_COMM_NULL on some ranks");
        }
        return groups(ranks);
    }

    /** 7.4.2. */
    public static List<Answer> split(List<Invocation> ranks) {
        Answer[] answers = new Answer[ranks.size()];
        for (List<Invocation> group : groupsOfAll(ranks)) {
            for (Invocation in : group) {
                Communicator made = in.is("color", "UNDEFINED") ? NULL : withColorOf(in, group);
                in.keep(made);
                answers[in.rank()] = made.observedBy(in.rank(), Clause.COMM_SPLIT);
            }
        }
        return List.of(answers);
    }

    private static Communicator withColorOf(Invocation in, List<Invocation> group) {
        if (in.number("color") < 0) {
            throw Stop.erroneous(Clause.COMM_SPLIT, "the color is negative");
        }
        return plain(
                group.stream()
                        .filter(other -> other.argument("color").equals(in.argument("color")))
                        .sorted(Comparator.comparingLong(other -> other.number("key")))
                        .map(Invocation::rank)
                        .toList(),
                in.argument("comm").equals(Value.COMM_WORLD) ? Source.SPLIT_OF_THE_WORLD : Source.OTHER);
    }

    Answer observedBy(int rank, Clause clause) {
        Allowed nothing = Allowed.unspecified(clause);
        return equals(NULL)
                ? Answer.of(Allowed.exactly(new Value.Sym("COMM_NULL"), clause), nothing, nothing)
                : Answer.of(
                        Allowed.exactly(new Value.Sym("VALID"), clause),
                        Allowed.exactly(members.size(), clause),
                        Allowed.exactly(members.indexOf(rank), clause));
    }
}
