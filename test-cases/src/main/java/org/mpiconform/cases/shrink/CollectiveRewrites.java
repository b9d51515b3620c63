package org.mpiconform.cases.shrink;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** Simpler collectives. Their arrays have an item for each rank, and their two sides must go on matching. */
final class CollectiveRewrites {
    private static final Expr WORLD = new Expr.Constant(Value.COMM_WORLD);

    private static final int MAX_BLOCKS = 3;
    private static final int MAX_ALIGNMENT = 16;

    private CollectiveRewrites() {}

    /** What one call can be replaced by. */
    static Stream<Expr> of(Expr.Apply apply) {
        if (apply.call().parameters().stream().noneMatch(parameter -> parameter.sort() == Sort.COMM)) {
            return Stream.empty();
        }
        Stream<Expr> onTheWorld = Stream.of(with(apply, Map.of("comm", WORLD)));
        if (apply.call().flow().isEmpty()) {
            return onTheWorld;
        }
        Stream<Expr> forms = Stream.of(apply.form().narrow(), Form.NONBLOCKING)
                .map(form -> new Expr.Apply(apply.call(), form, apply.parts()));
        Procedure procedure = apply.call().procedure().orElseThrow();
        List<List<Expr>> sent = blocks(apply, procedure.source());
        List<List<Expr>> received = blocks(apply, procedure.destination());
        Stream<Expr> plainer = Arrays.stream(Call.values())
                .filter(other -> other.flow().isPresent()
                        && (apply.call().isNeighborhood() || !other.isNeighborhood())
                        && other.parameters().stream().noneMatch(Parameter::array))
                .flatMap(other -> Stream.concat(
                        Stream.concat(sent.stream(), received.stream())
                                .distinct()
                                .flatMap(block -> Stream.of(false, true)
                                        .filter(inPlace -> !inPlace
                                                || (apply.parts().contains(Expr.Constant.IN_PLACE)
                                                        && !other.inPlaceOf().isEmpty()))
                                        .map(inPlace -> moving(block, block, other, apply, inPlace))),
                        sent.stream()
                                .flatMap(from -> received.stream()
                                        .filter(to -> !to.equals(from))
                                        .map(to -> moving(from, to, other, apply, false)))));
        Stream<Expr> alike = apply.parts().stream()
                .filter(part ->
                        part instanceof Expr.PerRank && Set.copyOf(part.parts()).size() == 1)
                .map(part -> apply.mapParts(
                        other -> other.equals(part) ? part.parts().get(0) : other));
        return Stream.of(onTheWorld, forms, plainer, smallerCounts(apply), alike)
                .flatMap(each -> each);
    }

    /** Some counts of one side, with their types. */
    private static List<List<Expr>> blocks(Expr.Apply apply, Formal buffer) {
        List<String> layout = buffer.layout();
        Expr counts = apply.argument(layout.get(0));
        return counts.equals(Expr.Constant.IN_PLACE)
                ? List.of()
                : blocks(counts, apply.argument(layout.get(layout.size() - 1)))
                        .distinct()
                        .limit(MAX_BLOCKS)
                        .toList();
    }

    /** First those that each rank has, and then each one for all ranks. */
    private static Stream<List<Expr>> blocks(Expr counts, Expr types) {
        return Stream.concat(
                Stream.of(List.of(firstItems(counts, Expr.number(0)), firstItems(types, Expr.symbol("INT")))),
                leaves(types).flatMap(type -> leaves(counts).map(count -> List.of(count, type))));
    }

    private static Expr firstItems(Expr argument, Expr ignored) {
        if (argument instanceof Expr.Array) {
            return argument.parts().isEmpty() ? ignored : argument.parts().get(0);
        }
        return argument instanceof Expr.PerRank ? argument.mapParts(part -> firstItems(part, ignored)) : argument;
    }

    private static Stream<Expr> leaves(Expr argument) {
        return argument instanceof Expr.Array || argument instanceof Expr.PerRank
                ? argument.parts().stream().flatMap(CollectiveRewrites::leaves).distinct()
                : Stream.of(argument);
    }

    /** A collective without arrays that sends and receives those blocks. */
    private static Expr moving(List<Expr> sent, List<Expr> received, Call call, Expr.Apply like, boolean inPlace) {
        List<String> source = call.procedure().orElseThrow().source().layout();
        return new Expr.Apply(
                call,
                like.form(),
                call.parameters().stream()
                        .map(parameter -> inPlace && call.inPlaceOf().contains(parameter.name())
                                ? Expr.Constant.IN_PLACE
                                : switch (parameter.sort()) {
                                    case COUNT, TYPE ->
                                        (source.contains(parameter.name()) ? sent : received)
                                                .get(parameter.sort() == Sort.COUNT ? 0 : 1);
                                    case COMM -> like.argument("comm");
                                    default ->
                                        like.call().flow().orElseThrow().hasRoot()
                                                ? like.argument("root")
                                                : Expr.number(0);
                                })
                        .toList());
    }

    /** All counts and displacements shrink by one factor. */
    private static Stream<Expr> smallerCounts(Expr.Apply apply) {
        return LongStream.of(16, 2, 3, 5)
                .mapToObj(factor -> apply.withParts(IntStream.range(
                                0, apply.parts().size())
                        .mapToObj(i -> switch (apply.call().parameters().get(i).sort()) {
                            case COUNT, EXTENT_DISPL -> divided(apply.parts().get(i), factor, 1);
                            case BYTE_DISPL -> divided(apply.parts().get(i), factor, MAX_ALIGNMENT);
                            default -> apply.parts().get(i);
                        })
                        .toList()));
    }

    /** A number keeps the alignment that it has, up to the given one. */
    private static Expr divided(Expr numbers, long factor, long alignment) {
        if (numbers instanceof Expr.Constant constant && constant.value() instanceof Value.Num number) {
            long unit = Long.lowestOneBit(number.value() | alignment);
            return Expr.number(number.value() / unit / factor * unit);
        }
        return numbers.mapParts(part -> divided(part, factor, alignment));
    }

    private static Expr.Apply with(Expr.Apply apply, Map<String, Expr> arguments) {
        List<Expr> parts = new ArrayList<>(apply.parts());
        arguments.forEach((name, argument) -> parts.set(apply.call().positionOf(name), argument));
        return apply.withParts(parts);
    }

    /** The case without one rank, and so without its items in the arrays of each collective. */
    static Stream<Sketch> withoutOneRank(Sketch sketch) {
        boolean collective = sketch.statements().stream()
                .flatMap(Expr::all)
                .anyMatch(part -> part instanceof Expr.Apply apply
                        && (apply.call().isCollective() || apply.call().result() == Sort.COMM));
        return IntStream.iterate(
                        sketch.ranks() - 1, rank -> collective && sketch.ranks() > 1 && rank >= 0, rank -> rank - 1)
                .mapToObj(rank -> sketch.mapped(sketch.ranks() - 1, expr -> without(expr, rank, sketch.ranks())));
    }

    private static Expr without(Expr expr, int rank, int ranks) {
        Expr inner = expr.mapParts(part -> without(part, rank, ranks));
        if (inner instanceof Expr.PerRank) {
            List<Expr> rest = dropped(inner.parts(), rank);
            return Set.copyOf(rest).size() == 1 ? rest.get(0) : new Expr.PerRank(rest);
        }
        if (!(inner instanceof Expr.Apply apply) || !apply.call().isCollective()) {
            return inner;
        }
        Expr.Apply shorter = (Expr.Apply) apply.mapParts(part -> withoutItem(part, rank, ranks));
        return apply.call().parameters().stream().anyMatch(parameter -> parameter.sort() == Sort.ROOT)
                        && apply.argument("root") instanceof Expr.Constant constant
                        && constant.value() instanceof Value.Num root
                        && root.value() > 0
                        && root.value() >= rank
                ? with(shorter, Map.of("root", Expr.number(root.value() - 1)))
                : shorter;
    }

    private static Expr withoutItem(Expr argument, int rank, int ranks) {
        if (argument instanceof Expr.PerRank) {
            return argument.mapParts(part -> withoutItem(part, rank, ranks));
        }
        return argument instanceof Expr.Array && argument.parts().size() == ranks
                ? new Expr.Array(dropped(argument.parts(), rank))
                : argument;
    }

    private static List<Expr> dropped(List<Expr> items, int index) {
        List<Expr> rest = new ArrayList<>(items);
        rest.remove(index);
        return rest;
    }
}
