package org.mpiconform.runner.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.TypeMap;

/**
 * Matches sends with receives. A recording has each distinct call once, so often several could meet; a mismatch is held
 * against the program only where it is certain.
 */
final class MessageCalls {
    private final Terms terms;
    private final Cases cases;
    private final Job job;
    private final Map<Half, List<Half>> partners = new LinkedHashMap<>();
    private final Set<List<Half>> done = new HashSet<>();

    MessageCalls(Terms terms, Cases cases, Job job) {
        this.terms = terms;
        this.cases = cases;
        this.job = job;
    }

    static boolean include(Op op) {
        return op.call == Call.SENDRECV || op.call.transfer().isMessage();
    }

    void add() {
        List<Half> sends = new ArrayList<>();
        Map<Integer, List<Half>> receives = new HashMap<>();
        job.ranks().values().stream()
                .flatMap(rank -> rank.ops.values().stream())
                .filter(MessageCalls::include)
                .forEach(op -> cases.attempt(List.of(op), () -> {
                    List<Half> halves = Stream.of(true, false)
                            .flatMap(sending -> Half.of(op, sending).stream())
                            .toList();
                    for (Half half : halves) {
                        partners.put(half, new ArrayList<>());
                        (half.sends() ? sends : receives.computeIfAbsent(half.to(), key -> new ArrayList<>()))
                                .add(half);
                    }
                    if (halves.isEmpty()) {
                        cases.add(withoutPeer(op));
                    }
                }));
        for (Half send : sends) {
            for (Half receive : receives.getOrDefault(send.to(), List.of())) {
                if (send.mayMeet(receive)) {
                    partnersOf(send).add(receive);
                    partnersOf(receive).add(send);
                }
            }
        }
        partners.keySet().forEach(half -> cases.attempt(List.of(half.op()), () -> match(half)));
    }

    private List<Half> partnersOf(Half half) {
        return Objects.requireNonNull(partners.get(half));
    }

    private void match(Half half) {
        List<Half> others = partnersOf(half);
        Optional<Half> certain =
                others.stream().filter(other -> meetInOrder(half, other)).findFirst();
        Optional<Half> fitting = others.stream()
                .filter(other -> fit(half, other))
                .min(Comparator.comparing(
                        other -> bytes(other).subtract(bytes(half)).abs()));
        Optional<Half> chosen = certain.or(() -> fitting)
                .or(() -> others.stream()
                        .filter(other -> mustMismatch(half, other))
                        .findFirst());
        if (chosen.isEmpty()) {
            String why = others.isEmpty()
                    ? "no " + (half.sends() ? "receive" : "send") + " was recorded for it"
                    : "it fits none of the calls that it may have met, but it may have met none";
            cases.add(alone(half).atMost(Operation.Fidelity.GUESSED, why));
        } else if (done.add(ordered(half, chosen.get()))) {
            cases.attempt(List.of(half.op(), chosen.get().op()), () -> {
                Operation message = message(half, chosen.get());
                cases.add(job.apart() ? message : message.atMost(Operation.Fidelity.LIKE, ""));
            });
        }
    }

    private static List<Half> ordered(Half one, Half other) {
        return one.sends() ? List.of(one, other) : List.of(other, one);
    }

    private boolean fit(Half one, Half other) {
        try {
            return !cases.isErroneous(message(one, other).sketch());
        } catch (NotJudged unknown) {
            return true;
        }
    }

    private Whole bytes(Half half) {
        try {
            return terms.map(side(half).get(1))
                    .map(TypeMap::size)
                    .orElse(Whole.ZERO)
                    .multiply(Terms.numberOf(side(half).get(0)));
        } catch (NotJudged unknown) {
            return Whole.of(Long.MAX_VALUE);
        }
    }

    /** Whether nothing but these calls can have used their channel. */
    private static boolean areAllKnown(Half one, Half other) {
        return Stream.of(one, other)
                .map(half -> half.op().rank)
                .allMatch(rank -> !rank.cancels
                        && rank.overflowing.stream()
                                .noneMatch(site -> site.call().matches("(?i).*(send|recv).*")));
    }

    /** Without wildcards and threads, the nth send of a channel meets its nth receive. */
    private boolean meetInOrder(Half one, Half other) {
        return one.order() == other.order()
                && areAllKnown(one, other)
                && !one.op().rank.threads
                && !other.op().rank.threads
                && Stream.concat(partnersOf(one).stream(), partnersOf(other).stream())
                        .allMatch(half -> half.isSpecific() && half.order() >= 0);
    }

    /**
     * For a call that fits none of its partners. A send of a job that has ended was received by one of them; and two calls
     * that can meet nothing that fits meet something that does not.
     */
    private boolean mustMismatch(Half half, Half other) {
        Half send = ordered(half, other).get(0);
        boolean sure = !send.tag().isEmpty()
                && !half.scope().isEmpty()
                && !other.scope().isEmpty();
        return areAllKnown(half, other)
                && ((half.sends() && job.isWhole())
                        || (sure && partnersOf(other).stream().noneMatch(third -> fit(other, third))));
    }

    private List<Expr> side(Half half) {
        return List.of(
                terms.argument(half.op(), half.parameter("count")), terms.argument(half.op(), half.parameter("type")));
    }

    private Operation message(Half one, Half other) {
        Half send = ordered(one, other).get(0);
        Half receive = ordered(one, other).get(1);
        List<Op> ops = List.of(send.op(), receive.op());
        List<Expr> sent = side(send);
        List<Expr> received = side(receive);
        int ranks = send.from() == send.to() ? 1 : 2;
        if (send.op().call == Call.PSEND_INIT) {
            return Operation.of(
                    ops,
                    ranks,
                    List.of(Terms.call(
                            Call.PSEND_INIT,
                            Form.PLAIN,
                            terms.argument(send.op(), "partitions"),
                            sent.get(0),
                            sent.get(1),
                            terms.argument(receive.op(), "partitions"),
                            received.get(0),
                            received.get(1))));
        }
        Expr packed = Expr.symbol("PACKED");
        if (sent.get(1).equals(packed) != received.get(1).equals(packed)) {
            boolean unpacks = received.get(1).equals(packed);
            List<Expr> typed = unpacks ? sent : received;
            List<Expr> flat = terms.flat(typed.get(0), typed.get(1));
            Expr.Apply statement = unpacks
                    ? exchange(Call.RECV_PACKED, Form.PLAIN, typed, flat)
                    : exchange(Call.SEND_PACKED, Form.PLAIN, flat, typed);
            return Operation.of(ops, ranks, List.of(statement))
                    .atMost(
                            Operation.Fidelity.LIKE,
                            "the packed data is taken to have the signature of the other side");
        }
        return Operation.of(
                ops,
                ranks,
                ops.stream()
                        .flatMap(op -> statements(op, sent, received))
                        .distinct()
                        .toList());
    }

    private static Expr.Apply exchange(Call call, Form form, List<Expr> sent, List<Expr> received) {
        return Terms.call(call, form, sent.get(0), sent.get(1), received.get(0), received.get(1));
    }

    /** In a case both sides of a call with one buffer are alike, so a plain exchange shows whether they match. */
    private Stream<Expr.Apply> statements(Op op, List<Expr> sent, List<Expr> received) {
        if (op.call != Call.SENDRECV_REPLACE) {
            return Stream.of(exchange(op.call, op.form, sent, received));
        }
        Stream<Expr.Apply> own = Stream.of(terms.apply(op, Map.of()));
        return sent.equals(received)
                ? own
                : Stream.concat(Stream.of(exchange(Call.SENDRECV, Form.PLAIN, sent, received)), own);
    }

    private Operation alone(Half half) {
        if (half.op().call == Call.PSEND_INIT) {
            throw new NotJudged("its other side was not recorded");
        }
        List<Expr> own = side(half);
        List<Expr> flat = terms.flat(own.get(0), own.get(1));
        return Operation.of(
                List.of(half.op()),
                half.from() == half.to() ? 1 : 2,
                statements(half.op(), half.sends() ? own : flat, half.sends() ? flat : own)
                        .toList());
    }

    private Operation withoutPeer(Op op) {
        Expr nobody = Expr.symbol("PROC_NULL");
        if (op.call == Call.SENDRECV_REPLACE) {
            return Operation.of(List.of(op), 1, List.of(terms.apply(op, Map.of("peer", nobody))));
        }
        Function<Boolean, List<Expr>> side = sends -> op.has(sends ? "dest" : "source")
                ? side(new Half(op, sends, 0, 0, "", "", 0))
                : List.of(Expr.number(0), Terms.INT);
        boolean takesNoPeer = op.call.parameters().stream().noneMatch(parameter -> parameter.sort() == Sort.PEER);
        Expr.Apply statement = Terms.call(
                takesNoPeer ? Call.RECV : op.call,
                op.form,
                side.apply(true).get(0),
                side.apply(true).get(1),
                side.apply(false).get(0),
                side.apply(false).get(1),
                nobody);
        Operation operation = Operation.of(List.of(op), 1, List.of(statement));
        return takesNoPeer
                ? operation.atMost(
                        Operation.Fidelity.LIKE, "with MPI_PROC_NULL on both sides it is tried as a send and a receive")
                : operation;
    }
}
