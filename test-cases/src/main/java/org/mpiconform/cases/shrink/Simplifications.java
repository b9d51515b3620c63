package org.mpiconform.cases.shrink;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.NamedPair;

/** The cases that are one step simpler than a case, the boldest steps first. They need not be correct programs. */
public final class Simplifications {
    private Simplifications() {}

    public static Iterable<Sketch> of(Sketch sketch, Architecture architecture) {
        Size size = Size.of(sketch);
        List<Expr> all = sketch.expressions();
        List<Supplier<Stream<Sketch>>> kinds = new ArrayList<>(List.of(
                () -> fewerRanks(sketch),
                () -> CollectiveRewrites.withoutOneRank(sketch),
                () -> oneStatement(sketch, all),
                () -> firstStatements(sketch),
                () -> fewerStatements(sketch),
                () -> unwrapped(sketch),
                () -> FileRewrites.throughout(sketch),
                () -> createdWindows(sketch),
                () -> otherPairs(sketch, all),
                () -> sketch.statements().stream()
                        .flatMap(Rewrites::halves)
                        .map(half -> new Sketch(sketch.ranks(), List.of(half)))));
        for (Function<Expr, Stream<? extends Expr>> rewrite : List.<Function<Expr, Stream<? extends Expr>>>of(
                part -> Rewrites.smallerTypes(architecture, part),
                Rewrites::simplerCalls,
                Rewrites::shorterArrays,
                part -> Rewrites.plainerLeaves(architecture, part),
                Rewrites::smallerNumbers)) {
            for (Expr expr : all) {
                kinds.add(() -> rewrite.apply(expr).map(replacement -> sketch.replacing(expr, replacement)));
            }
        }
        kinds.add(() -> new StandIns(architecture).of(sketch, all));
        return () -> new Smaller(kinds.iterator(), size);
    }

    /** Only the steps that change one expression, those of types first. */
    public static Stream<Sketch> inPlace(Sketch sketch, Architecture architecture) {
        List<Expr> all = sketch.expressions();
        return Stream.<Function<Expr, Stream<? extends Expr>>>of(
                        part -> Rewrites.smallerTypes(architecture, part),
                        part -> Rewrites.plainerLeaves(architecture, part),
                        Rewrites::smallerNumbers,
                        Rewrites::simplerCalls)
                .flatMap(rewrite -> all.stream()
                        .flatMap(expr -> rewrite.apply(expr).map(replacement -> sketch.replacing(expr, replacement))))
                .filter(other -> !other.statements().isEmpty())
                .distinct();
    }

    /** Works out each kind of step only when those before it have failed, and measures a candidate only when it is its turn. */
    private static final class Smaller implements Iterator<Sketch> {
        private final Iterator<Supplier<Stream<Sketch>>> kinds;
        private final Size size;
        private final Deque<Sketch> candidates = new ArrayDeque<>();
        private boolean found;

        Smaller(Iterator<Supplier<Stream<Sketch>>> kinds, Size size) {
            this.kinds = kinds;
            this.size = size;
        }

        @Override
        public boolean hasNext() {
            while (!found && (!candidates.isEmpty() || kinds.hasNext())) {
                if (candidates.isEmpty()) {
                    kinds.next().get().forEachOrdered(candidates::add);
                } else if (!candidates.element().statements().isEmpty()
                        && Size.of(candidates.element()).compareTo(size) < 0) {
                    found = true;
                } else {
                    candidates.remove();
                }
            }
            return found;
        }

        @Override
        public Sketch next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            found = false;
            return candidates.remove();
        }
    }

    /** A statement or a call inside one, by itself; the inner calls first. */
    private static Stream<Sketch> oneStatement(Sketch sketch, List<Expr> all) {
        List<Expr.Apply> calls = new ArrayList<>(all.stream()
                .filter(Expr.Apply.class::isInstance)
                .map(Expr.Apply.class::cast)
                .toList());
        Map<Expr, Long> nodes = new HashMap<>();
        calls.sort(Comparator.comparingLong(
                call -> nodes.computeIfAbsent(call, key -> key.all().count())));
        return calls.stream().map(call -> new Sketch(sketch.ranks(), List.of(call)));
    }

    private static Stream<Sketch> firstStatements(Sketch sketch) {
        return IntStream.range(2, sketch.statements().size() - 1)
                .mapToObj(kept -> new Sketch(sketch.ranks(), sketch.statements().subList(0, kept)));
    }

    /** A statement gives way to the call that made its status or view, which may need the statements before it. */
    private static Stream<Sketch> unwrapped(Sketch sketch) {
        return sketch.statements().stream()
                .flatMap(statement -> statement
                        .all()
                        .skip(1)
                        .filter(inner -> inner instanceof Expr.Apply apply
                                && (apply.call().result() == Sort.STATUS
                                        || apply.call().result() == Sort.VIEW))
                        .map(inner -> sketch.mapped(sketch.ranks(), other -> other.equals(statement) ? inner : other)));
    }

    private static Stream<Sketch> fewerStatements(Sketch sketch) {
        return IntStream.range(0, sketch.statements().size()).mapToObj(dropped -> {
            List<Expr.Apply> rest = new ArrayList<>(sketch.statements());
            rest.remove(dropped);
            return new Sketch(sketch.ranks(), rest);
        });
    }

    private static Stream<Sketch> fewerRanks(Sketch sketch) {
        return Stream.of(1, 2, sketch.ranks())
                .filter(ranks -> ranks <= sketch.ranks())
                .distinct()
                .flatMap(ranks -> IntStream.range(0, sketch.ranks()).mapToObj(rank -> withRanks(sketch, ranks, rank)));
    }

    /** All of that many ranks do what one did. */
    static Sketch withRanks(Sketch sketch, int ranks, int rank) {
        return sketch.mapped(ranks, expr -> onRank(expr, rank));
    }

    private static Expr onRank(Expr expr, int rank) {
        return expr instanceof Expr.PerRank
                ? onRank(expr.parts().get(rank), rank)
                : expr.mapParts(part -> onRank(part, rank));
    }

    /** A dynamic window and the memory attached to it give way together to a window over that much memory. */
    private static Stream<Sketch> createdWindows(Sketch sketch) {
        return sketch.statements().stream()
                .filter(statement -> statement.call() == Call.WIN_ATTACH)
                .map(attach -> sketch.replacing(attach, attach.argument("size"))
                        .replacing(
                                attach.argument("win"),
                                Rewrites.call(
                                        Call.WIN_CREATE,
                                        attach.argument("size"),
                                        1,
                                        0,
                                        new Expr.Constant(Value.COMM_WORLD))));
    }

    /** A pair and its members change together, so that the two sides of a message still match. */
    private static Stream<Sketch> otherPairs(Sketch sketch, List<Expr> all) {
        List<NamedPair> twins = NamedPair.ALL.stream()
                .filter(pair -> pair.value() == pair.index())
                .toList();
        return twins.stream()
                .filter(pair -> all.contains(Expr.symbol(pair.symbol())))
                .flatMap(pair -> twins.subList(0, twins.indexOf(pair)).stream()
                        .map(other -> sketch.replacing(Expr.symbol(pair.symbol()), Expr.symbol(other.symbol()))
                                .replacing(
                                        Expr.symbol(pair.value().name()),
                                        Expr.symbol(other.value().name()))));
    }
}
