package org.mpiconform.model.collective;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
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
 */
public record Communicator(List<Integer> members) {
    private static final Communicator NULL = new Communicator(List.of());

    public static Communicator of(Invocation in) {
        return in.argument("comm") instanceof Value.Ref made
                ? in.resolve(made, Communicator.class)
                : new Communicator(IntStream.range(0, in.ranks()).boxed().toList());
    }

    /** One step, communicator by communicator, each in its own order. A rank that has none makes no call. */
    public static List<List<Invocation>> groups(List<Invocation> ranks) {
        List<List<Invocation>> groups = new ArrayList<>();
        for (Invocation in : ranks) {
            List<Invocation> group = of(in).members.stream().map(ranks::get).toList();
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
        if (ranks.stream().anyMatch(in -> of(in).equals(NULL))) {
            throw Stop.unsupported("only a collective that moves data may be given MPI_COMM_NULL on some ranks");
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
                answers[in.rank()] = made.observedBy(in.rank());
            }
        }
        return List.of(answers);
    }

    private static Communicator withColorOf(Invocation in, List<Invocation> group) {
        if (in.number("color") < 0) {
            throw Stop.erroneous(Clause.COMM_SPLIT, "the color is negative");
        }
        return new Communicator(group.stream()
                .filter(other -> other.argument("color").equals(in.argument("color")))
                .sorted(Comparator.comparingLong(other -> other.number("key")))
                .map(Invocation::rank)
                .toList());
    }

    private Answer observedBy(int rank) {
        Allowed nothing = Allowed.unspecified(Clause.COMM_SPLIT);
        return equals(NULL)
                ? Answer.of(Allowed.exactly(new Value.Sym("COMM_NULL"), Clause.COMM_SPLIT), nothing, nothing)
                : Answer.of(
                        Allowed.exactly(new Value.Sym("VALID"), Clause.COMM_SPLIT),
                        Allowed.exactly(members.size(), Clause.COMM_SPLIT),
                        Allowed.exactly(members.indexOf(rank), Clause.COMM_SPLIT));
    }
}
