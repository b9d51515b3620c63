package org.mpiconform.model.reduction;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Places;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Transfer;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Values;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.collective.Collectives;
import org.mpiconform.model.collective.Communicator;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.transfer.Buffer;

/** Element i of a result combines element i of each contribution, in the order of the ranks (6.9 to 6.11). */
public final class Reductions {
    private final List<Invocation> ranks;
    private final Transfer kind;
    private final Values rounds;
    private final Invocation in;
    private final Communicator comm;
    private final Operator op;
    private final Elements elements;
    private final boolean inPlace;

    private Reductions(List<Invocation> ranks, Invocation in, Values rounds) {
        this.ranks = ranks;
        this.kind = in.call().transfer();
        this.rounds = rounds;
        this.in = in;
        this.comm = Communicator.of(in);
        this.op = Operator.of(in);
        this.elements = Elements.ofReduction(in, op);
        this.inPlace = in.arguments().contains(Value.IN_PLACE);
    }

    /** 6.9.7. */
    public static Answer local(Invocation in) {
        Operator op = Operator.of(in);
        Elements elements = Elements.ofReduction(in, op);
        long count = count(in, in.argument("count"));
        Buffer.at(Whole.ZERO, count, elements.map()).checkWritable();
        Places places = elements.places(0, count);
        Samples samples = new Samples(op, elements.element(), 2, 0);
        Values.Part input =
                elements.part(0, "inbuf", count).holding(places, samples.of(0)).observedAs("inbuf", places, false);
        Values.Part output = elements.part(1, "inoutbuf", count)
                .holding(places, samples.of(1))
                .observedAs("data", places, op.isLogical());
        Values values =
                Values.inRounds(LongStream.of(places.count()), 1).of(List.of(input, output), operands(op, elements));
        Elements.need(in, values, Optional.empty());
        List<Clause> clauses = List.of(in.call().clause(), op.clause());
        return Answer.of(
                        new Results(values, output, samples.folded(2), slot -> samples.formula(2, slot))
                                .because(clauses),
                        Results.unchanged(values, input)
                                .because(List.of(in.call().clause())))
                .because(clauses);
    }

    public static List<Answer> reduce(List<Invocation> ranks) {
        List<List<Invocation>> groups = Communicator.groups(ranks);
        Values rounds = Values.inRounds(
                groups.stream()
                        .flatMap(List::stream)
                        .filter(Reductions::takesPart)
                        .mapToLong(in -> Elements.ofReduction(in, Operator.of(in))
                                .places(0, total(in))
                                .count()),
                ranks.get(0).form().timing() == Form.Timing.PERSISTENT ? 2 : 1);
        Allowed nothing = Allowed.unspecified(ranks.get(0).call().clause());
        List<Answer> answers = new ArrayList<>(Collections.nCopies(ranks.size(), Answer.of(nothing, nothing)));
        List<Values> values = new ArrayList<>(Collections.nCopies(ranks.size(), rounds));
        List<Plan.Role> roles = new ArrayList<>(Collections.nCopies(ranks.size(), Plan.Role.OUTSIDER));
        for (List<Invocation> group : groups) {
            int root = ranks.get(0).call().transfer() == Transfer.REDUCE ? Communicator.rootOf(group) : -1;
            List<Invocation> active =
                    group.stream().filter(Reductions::takesPart).toList();
            for (Invocation in : group) {
                boolean passes = in.arguments().contains(Value.IN_PLACE) && (root < 0 || root == in.rank());
                roles.set(in.rank(), new Plan.Role(Communicator.of(in).rankOf(in), 1, 1, false, false, false, passes));
                if (takesPart(in)) {
                    Reductions member = new Reductions(ranks, in, rounds);
                    member.checkAgainst(new Reductions(ranks, active.get(0), rounds));
                    values.set(in.rank(), member.values(root, passes));
                    answers.set(in.rank(), member.answer(values.get(in.rank()), nothing));
                }
            }
        }
        // An erroneous reduction gets no plan and is not made, since it may leave messages for a later one to meet.
        ranks.forEach(in -> Elements.need(in, values.get(in.rank()), Optional.of(roles.get(in.rank()))));
        return answers;
    }

    private static boolean takesPart(Invocation in) {
        return in.call().transfer() != Transfer.REDUCE || !in.is("root", "PROC_NULL");
    }

    private static Optional<Values.Operands> operands(Operator op, Elements elements) {
        return op.isUsers() ? Optional.of(elements.operands()) : Optional.empty();
    }

    private static long count(Invocation in, Value count) {
        if (in.number(count) < 0) {
            throw Stop.erroneous(in.call().clause(), "a count is negative on rank " + in.rank());
        }
        return in.number(count);
    }

    /** The copies that each rank of the local group receives from a reduce-scatter; otherwise just the count. */
    private static List<Long> counts(Invocation in) {
        Value given = in.arguments().get(1);
        int size = Communicator.of(in).members().size();
        if (!(given instanceof Value.Items array)) {
            return Collections.nCopies(in.call().transfer() == Transfer.REDUCE_SCATTER ? size : 1, count(in, given));
        }
        if (array.items().size() != size) {
            throw Stop.erroneous(
                    in.call().clause(),
                    "the length of recvcounts is " + array.items().size() + " on rank " + in.rank()
                            + ", but that of its group is " + size);
        }
        return array.items().stream().map(item -> count(in, item)).toList();
    }

    private static long total(Invocation in) {
        Whole total = counts(in).stream().map(Whole::of).reduce(Whole.ZERO, Whole::add);
        if (total.bitLength() >= Integer.SIZE) {
            throw Stop.unsupported("a reduction may have " + Integer.MAX_VALUE + " elements at most");
        }
        return total.longValue();
    }

    private void checkAgainst(Reductions first) {
        if (comm.isInter() && (inPlace || kind == Transfer.SCAN || kind == Transfer.EXSCAN)) {
            throw Stop.erroneous(Clause.INTER_COLLECTIVE, "an inter-communicator has no scans and no MPI_IN_PLACE");
        }
        Invocation leader = ranks.get(comm.members().get(0));
        if (op != first.op
                || total(in) != total(first.in)
                || (kind == Transfer.REDUCE_SCATTER && !counts(in).equals(counts(leader)))
                || (!op.isUsers() && !Elements.areAlike(elements.base(), first.elements.base()))) {
            throw Stop.erroneous(Clause.REDUCE, "the ranks give different counts, types or operations");
        }
        if (op.isUsers()
                && (!elements.operands().equals(first.elements.operands())
                        || !in.argument("op").equals(first.in.argument("op")))) {
            throw Stop.unspecified(Clause.REDUCE, "the ranks give different types or functions to a user's operation");
        }
    }

    /** What the ranks of a group contribute. */
    private Samples samples(List<Integer> group) {
        return new Samples(op, elements.element(), group.size(), group.get(0));
    }

    private long received() {
        return counts(in).get(kind == Transfer.REDUCE_SCATTER ? comm.rankOf(in) : 0);
    }

    /** How many ranks, from the first on, contribute to this one's result. */
    private int contributors() {
        return kind == Transfer.SCAN
                ? comm.rankOf(in) + 1
                : kind == Transfer.EXSCAN ? comm.rankOf(in) : comm.peers().size();
    }

    private Values values(int root, boolean passes) {
        List<Values.Part> parts = new ArrayList<>();
        Places input = elements.places(0, total(in));
        List<List<BigInteger>> own = samples(comm.members()).of(comm.rankOf(in));
        if (!passes) {
            parts.add(elements.part(0, "sendbuf", total(in)).holding(input, own).observedAs("sendbuf", input, false));
        }
        if (root < 0 || root == in.rank()) {
            long copies = passes ? total(in) : received();
            Buffer.at(Whole.ZERO, copies, elements.map()).checkWritable();
            Values.Part output = elements.part(1, "recvbuf", copies).holding(passes ? input : Places.NONE, own);
            // Of an exclusive scan the first rank gets nothing that is defined, but in place it keeps what it had.
            parts.add(
                    contributors() == 0 && !passes
                            ? output
                            : output.observedAs(
                                    "data", elements.places(0, received()), op.isLogical() && contributors() > 0));
        }
        return rounds.of(parts, operands(op, elements));
    }

    private Answer answer(Values values, Allowed nothing) {
        List<Clause> clauses = new ArrayList<>(Collectives.clauses(in, inPlace));
        clauses.add(1, op.clause());
        Allowed data = nothing;
        Allowed source = nothing;
        for (Values.Part part : values.parts()) {
            if (part.output().equals("sendbuf")) {
                source = Results.unchanged(values, part).because(List.of(Clause.COLLECTIVE_SOURCE));
            } else if (part.output().equals("data")) {
                data = (contributors() == 0 ? Results.unchanged(values, part) : results(values, part)).because(clauses);
            }
        }
        return Answer.of(data, source).because(clauses);
    }

    private Results results(Values values, Values.Part part) {
        long before = kind != Transfer.REDUCE_SCATTER
                ? 0
                : counts(in).stream()
                        .limit(comm.rankOf(in))
                        .mapToLong(Long::longValue)
                        .sum();
        int skipped = (int) (elements.places(0, before).count() % Values.PERIOD);
        Samples samples = samples(comm.peers());
        List<List<BigInteger>> cycle = samples.folded(contributors());
        Collections.rotate(cycle, -skipped);
        return new Results(
                values, part, cycle, slot -> samples.formula(contributors(), (slot + skipped) % Values.PERIOD));
    }
}
