package org.mpiconform.cases.random;

import static org.mpiconform.cases.random.Draft.call;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Flow;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Transfer;

/** One collective or reduction, on a random communicator. */
final class RandomCollectives extends RandomCalls {
    private static final List<Call> MOVING = calls(call -> call.flow().isPresent());
    private static final List<Call> REDUCING = calls(call -> call.transfer().isReduction());

    /** The ranks below this face the others. With zero there is one group. */
    private int border;

    private boolean reversed;
    private Expr comm = Expr.symbol("COMM_WORLD");

    RandomCollectives(Architecture architecture, Dice dice) {
        super(architecture, dice);
    }

    private void chooseCommunicator(boolean mayJoin) {
        if (draft.ranks > 1 && mayJoin && dice.oneIn(5)) {
            border = dice.between(1, draft.ranks - 1);
            Expr split = call(Call.COMM_SPLIT, draft.perRank(rank -> rank < border ? 0 : 1), 0);
            comm = draft.add("c", call(Call.INTERCOMM_CREATE, Form.PLAIN, parameter -> split));
        } else if (draft.ranks > 1 && dice.oneIn(8)) {
            reversed = true;
            comm = draft.add("c", call(Call.COMM_SPLIT, 0, draft.perRank(this::inCommunicator)));
        }
    }

    private int inCommunicator(int rank) {
        return reversed ? draft.ranks - 1 - rank : rank < border ? rank : rank - border;
    }

    /** The size of a rank's own group, or of the one with which it exchanges data. */
    private int size(int rank, boolean own) {
        return border == 0 ? draft.ranks : (rank < border) == own ? border : draft.ranks - border;
    }

    private Expr root() {
        int root = dice.between(0, draft.ranks - 1);
        return draft.perRank(rank -> border == 0 || (rank < border) != (root < border)
                ? inCommunicator(root)
                : rank == root ? "ROOT" : "PROC_NULL");
    }

    Draft collective() {
        Call call = dice.of(MOVING);
        Form form = formOf(call);
        boolean inPlace = !call.inPlaceOf().isEmpty() && dice.oneIn(4);
        if (call.isNeighborhood()) {
            comm = draft.add("c", call(Call.CART_CREATE, List.of(draft.ranks), List.of(dice.between(0, 1))));
        } else {
            chooseCommunicator(!inPlace);
        }
        if (form.timing() != Form.Timing.BLOCKING) {
            perhapsMeanwhile(form);
        }
        Blocks blocks = new Blocks(call, inPlace);
        Expr root = root();
        draft.add("", call(call, form, parameter -> switch (parameter.sort()) {
            case ROOT -> root;
            case COMM -> comm;
            default ->
                inPlace && call.inPlaceOf().contains(parameter.name())
                        ? "IN_PLACE"
                        : draft.perRank(rank -> blocks.argument(parameter, rank));
        }));
        return draft;
    }

    /** Blocks of whole units. A rank counts them on each side in copies of a type, or of twice that type. */
    private final class Blocks {
        private final Call call;
        private final Flow flow;
        private final Made made = new RandomTypes(architecture, dice, true).writable();
        private final Expr single = draft.add("t", made.expr());
        private final int units = copies();

        /** A bit for each rank and side. */
        private final int doubled = dice.oneIn(2) ? 0 : dice.between(1, 255);

        private final Expr pair = doubled == 0 ? single : draft.add("u", twice());
        private final int twist;
        private final boolean falling = dice.oneIn(2);
        private final int gap = dice.between(0, 2);

        Blocks(Call call, boolean inPlace) {
            this.call = call;
            this.flow = call.flow().orElseThrow();
            boolean varies = call.parameters().stream().anyMatch(Parameter::array) && !call.isNeighborhood();
            this.twist = varies && !(inPlace && flow.hasRoot()) && !dice.oneIn(4) ? dice.between(1, 3) : 0;
        }

        private Expr twice() {
            return call(Call.RESIZED, call(Call.CONTIGUOUS, 2, single), 0, 2 * made.extent());
        }

        /** It is symmetric, as an all-to-all in place needs. */
        private long between(int from, int to) {
            return twist == 0
                    ? units
                    : (long) units
                            * (((flow.receivesFromEach() ? from : 0) + (flow.sendsToEach() ? to : 0) + twist) % 3);
        }

        Object argument(Parameter parameter, int rank) {
            boolean receives =
                    call.procedure().orElseThrow().destination().layout().contains(parameter.name());
            int width = (doubled >> (2 * rank + (receives ? 1 : 0)) & 1) + 1;
            int peers = call.isNeighborhood() ? 2 : size(rank, false);
            int own = inCommunicator(rank);
            IntToLongFunction count = peer -> 2 / width * (receives ? between(peer, own) : between(own, peer));
            IntToLongFunction start = peer -> (falling ? IntStream.range(peer + 1, peers) : IntStream.range(0, peer))
                    .mapToLong(other -> count.applyAsLong(other) + gap)
                    .sum();
            IntFunction<Object> item = peer -> switch (parameter.sort()) {
                case TYPE -> width == 1 ? single : pair;
                case COUNT -> count.applyAsLong(peer);
                case BYTE_DISPL -> start.applyAsLong(peer) * width * made.extent();
                default -> start.applyAsLong(peer);
            };
            return parameter.array() ? IntStream.range(0, peers).mapToObj(item).toList() : item.apply(0);
        }
    }

    Draft reduction() {
        Call call = dice.of(REDUCING);
        Form form = formOf(call);
        boolean inPlace = dice.oneIn(3);
        if (call.isCollective()) {
            chooseCommunicator(!inPlace && call.transfer() != Transfer.SCAN && call.transfer() != Transfer.EXSCAN);
        }
        if (form.timing() != Form.Timing.BLOCKING) {
            perhapsMeanwhile(form);
        }
        List<String> row = dice.of(OPERATIONS);
        boolean own = dice.oneIn(2);
        boolean commutes = dice.oneIn(2);
        List<String> basic = List.of(dice.of(List.of("INT", "SHORT", "LONG", "DOUBLE")));
        Object type = own
                ? draft.add(
                        "t",
                        new RandomTypes(architecture, dice, true, basic)
                                .writable()
                                .expr())
                : row.get(1);
        Object op = own
                ? draft.add("op", call(Call.OP_CREATE, commutes ? "ADD_FN" : "COMPOSE_FN", commutes ? 1 : 0))
                : row.get(0);
        // A call on fewer values than the model has is made several times.
        int count = dice.oneIn(6) ? copies() : dice.between(11, 40);
        Expr root = root();
        draft.add("", call(call, form, parameter -> switch (parameter.sort()) {
            case PLACEMENT -> inPlace ? "IN_PLACE" : Draft.usual(parameter);
            case TYPE -> type;
            case OP -> op;
            case ROOT -> root;
            case COMM -> comm;
            default ->
                call.transfer() == Transfer.REDUCE_SCATTER
                        ? draft.perRank(rank -> shares(parameter, count, rank))
                        : count;
        }));
        return draft;
    }

    /** Two groups must scatter the same total. */
    private Object shares(Parameter parameter, int count, int rank) {
        int each = border == 0 ? count : count * size(rank, false);
        return !parameter.array()
                ? each
                : IntStream.range(0, size(rank, true))
                        .mapToObj(peer -> border == 0 ? each * ((peer + count) % 3) : each)
                        .toList();
    }
}
