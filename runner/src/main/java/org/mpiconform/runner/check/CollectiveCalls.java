package org.mpiconform.runner.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Flow;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.results.recorded.RecordedSite;

/** Matches the collective calls of a job's ranks by their order, and makes a case of each distinct match. */
final class CollectiveCalls {
    private static final int MAX_RANKS = 64;
    private static final int SCALED_RANKS = 8;

    private final Terms terms;
    private final FileCalls files;
    private final Cases cases;

    CollectiveCalls(Terms terms, FileCalls files, Cases cases) {
        this.terms = terms;
        this.files = files;
        this.cases = cases;
    }

    static boolean include(Op op) {
        return op.call.isCollective()
                || op.call.waitsForAll()
                || op.call.access().filter(Access::collective).isPresent();
    }

    void add(Job job) {
        Map<Rank.Place, Map<Integer, Op>> byPlace =
                new TreeMap<>(Comparator.comparingLong(Rank.Place::number).thenComparing(Rank.Place::scope));
        job.ranks()
                .forEach((number, rank) -> rank.places.forEach((place, op) ->
                        byPlace.computeIfAbsent(place, key -> new TreeMap<>()).put(number, op)));
        Set<List<Op>> done = new HashSet<>();
        Set<Op> matched = new HashSet<>();
        Map<String, String> confused = new HashMap<>();
        byPlace.forEach((place, byRank) -> {
            List<Op> ops = List.copyOf(byRank.values());
            disagreement(ops).ifPresent(why -> confused.putIfAbsent(place.scope(), why));
            if (confused.containsKey(place.scope())) {
                cases.notJudged(ops, confused.getOrDefault(place.scope(), ""));
                matched.addAll(ops);
            } else if (done.add(ops)) {
                cases.attempt(ops, () -> {
                    List<Integer> all = ops.get(0).group().all();
                    if (byRank.keySet().equals(Set.copyOf(all))) {
                        matched.addAll(ops);
                        Operation whole = of(all.stream().map(byRank::get).toList());
                        cases.add(job.apart() ? whole : whole.atMost(Operation.Fidelity.LIKE, ""));
                    }
                });
            }
        });
        job.ranks().values().stream()
                .flatMap(rank -> rank.ops.values().stream())
                .filter(op -> include(op) && !matched.contains(op))
                .forEach(op -> cases.attempt(List.of(op), () -> cases.add(alone(op))));
    }

    private static Optional<String> disagreement(List<Op> ops) {
        Op first = ops.get(0);
        return ops.stream()
                .filter(op -> op.call != first.call || op.form.timing() != first.form.timing())
                .findFirst()
                .map(other -> "the ranks make different collective calls on one communicator: rank " + first.rank.number
                        + " " + first.site.described() + ", and rank " + other.rank.number + " "
                        + other.site.described());
    }

    /** For a call that not all ranks were seen to make, as when the program dies in it. */
    private Operation alone(Op op) {
        return of(Collections.nCopies(op.group().all().size(), op))
                .atMost(
                        Operation.Fidelity.GUESSED,
                        "not all ranks were seen to make it, so the others are taken to do the same");
    }

    /** {@code all} are in the order of their ranks. */
    private Operation of(List<Op> all) {
        Op first = all.get(0);
        boolean plain = !first.call.isNeighborhood() && !first.group().isInter();
        if (all.size() > MAX_RANKS && !plain) {
            throw new NotJudged(
                    "a topology or an inter-communicator of more than " + MAX_RANKS + " ranks is not scaled down");
        }
        long root = first.number("root", 0);
        List<Integer> kept = IntStream.range(0, all.size())
                .filter(rank ->
                        all.size() <= MAX_RANKS || rank < SCALED_RANKS - 1 || rank == Math.max(root, SCALED_RANKS - 1))
                .boxed()
                .toList();
        List<Op> ops = kept.stream().map(all::get).toList();
        Operation operation = first.call.usesFile()
                ? files.of(ops)
                : Operation.of(ops, ops.size(), statements(ops, kept, all.size()));
        if (ops.size() < all.size()) {
            return new Operation(all, operation.sketch(), operation.fidelity(), operation.note())
                    .atMost(
                            Operation.Fidelity.LIKE,
                            RecordedSite.SCALED + " from " + all.size() + " to " + ops.size() + " ranks");
        }
        return operation;
    }

    private List<Expr.Apply> statements(List<Op> ops, List<Integer> kept, int size) {
        Expr comm = communicator(ops);
        boolean inPlace = ops.stream().anyMatch(CollectiveCalls::isInPlace);
        boolean rooted = ops.get(0).has("root");
        if (inPlace && !rooted && !ops.stream().allMatch(CollectiveCalls::isInPlace)) {
            throw new NotJudged("only some ranks pass MPI_IN_PLACE");
        }
        List<Expr.Apply> calls = new ArrayList<>();
        for (int rank = 0; rank < ops.size(); rank++) {
            Op op = ops.get(rank);
            Map<String, Expr> given = new HashMap<>(Map.of("comm", comm));
            for (Parameter parameter : op.call.parameters()) {
                if (parameter.sort() == Sort.PLACEMENT) {
                    given.put(parameter.name(), inPlace ? Expr.Constant.IN_PLACE : Expr.symbol("SEPARATE"));
                } else if (inPlace && op.call.inPlaceOf().contains(parameter.name())) {
                    given.put(parameter.name(), Expr.Constant.IN_PLACE);
                } else if (!op.has(parameter.name()) && !parameter.optional()) {
                    given.put(
                            parameter.name(),
                            inPlace ? ownBlock(op, parameter, rank, ops.size()) : ignored(op, parameter, ops));
                } else if (kept.size() < size && parameter.array()) {
                    List<Expr> items = terms.argument(op, parameter.name()).parts();
                    given.put(
                            parameter.name(),
                            new Expr.Array(kept.stream().map(items::get).toList()));
                } else if (kept.size() < size && parameter.sort() == Sort.ROOT) {
                    given.put(parameter.name(), Expr.number(kept.indexOf((int) op.number("root", 0))));
                }
            }
            calls.add(terms.apply(op, given));
        }
        return List.of(merged(calls));
    }

    private static boolean isInPlace(Op op) {
        return op.is("sendbuf", "IN_PLACE") || op.is("recvbuf", "IN_PLACE");
    }

    /** A rank outside a reduction or a broadcast between two groups is given what the others have. */
    private Expr ignored(Op op, Parameter parameter, List<Op> ops) {
        if (op.call.flow().filter(flow -> flow != Flow.BROADCAST).isEmpty()) {
            return terms.argument(
                    ops.stream()
                            .filter(other -> other.has(parameter.name()))
                            .findFirst()
                            .orElse(op),
                    parameter.name());
        }
        return parameter.array()
                ? new Expr.Array(List.of())
                : parameter.sort() == Sort.TYPE ? new Expr.Constant(Value.DATATYPE_NULL) : Expr.number(0);
    }

    /** Where the root works in place, a case gives each other rank's block in the root's arguments. */
    private Expr ownBlock(Op op, Parameter parameter, int rank, int ranks) {
        List<String> own = op.call.inPlaceOf();
        Expr count = parameter.sort() == Sort.COUNT ? terms.argument(op, own.get(0)) : Expr.number(0);
        return parameter.sort() == Sort.TYPE
                ? terms.argument(op, own.get(own.size() - 1))
                : !parameter.array()
                        ? count
                        : new Expr.Array(IntStream.range(0, ranks)
                                .mapToObj(other -> other == rank ? count : Expr.number(0))
                                .toList());
    }

    private static Expr communicator(List<Op> ops) {
        Group group = ops.get(0).group();
        Function<String, Expr> lists = name -> Terms.perRank(ops.stream()
                .<Expr>map(op -> new Expr.Array(
                        op.group().list(name).stream().<Expr>map(Expr::number).toList()))
                .toList());
        if (group.isInter()) {
            Expr colors = Terms.perRank(group.all().stream()
                    .<Expr>map(member -> Expr.number(group.members().contains(member) ? 0 : 1))
                    .toList());
            return Terms.call(Call.INTERCOMM_CREATE, Form.PLAIN, Terms.call(Call.COMM_SPLIT, Form.PLAIN, colors, 0));
        }
        if (!ops.get(0).call.isNeighborhood()) {
            return Terms.WORLD;
        }
        return group.lists().containsKey("dims")
                ? Terms.call(Call.CART_CREATE, Form.PLAIN, lists.apply("dims"), lists.apply("periods"))
                : Terms.call(
                        Call.DIST_GRAPH_CREATE_ADJACENT,
                        Form.PLAIN,
                        lists.apply("sources"),
                        lists.apply("destinations"));
    }

    /** One call that gives each rank the arguments of its own. */
    static Expr.Apply merged(List<Expr.Apply> calls) {
        Expr.Apply first =
                calls.stream().max(Comparator.comparing(Expr.Apply::form)).orElseThrow();
        return first.withParts(IntStream.range(0, first.parts().size())
                .mapToObj(i -> Terms.perRank(
                        calls.stream().map(call -> call.parts().get(i)).toList()))
                .toList());
    }
}
