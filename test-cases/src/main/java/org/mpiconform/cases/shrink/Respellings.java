package org.mpiconform.cases.shrink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NamedPair;

/** Other ways to build a type. */
final class Respellings {
    private static final int MAX_BLOCKS = 64;
    private static final int MAX_ENTRIES = 4096;
    private static final int MAX_MEMBERS = 3;
    private static final List<Named> MEMBERS = List.of(Named.INT, Named.DOUBLE, Named.CHAR);

    /** Adjacent entries of one basic type. */
    private record Run(Basic type, long start, long count) {}

    private Respellings() {}

    /** The same type map, with its blocks listed one by one. */
    static Stream<Substitute> of(Sketch sketch, Expr type, Model model) {
        boolean made = type instanceof Expr.Apply apply && apply.call().isConstructor();
        boolean local = type.all()
                .noneMatch(part -> part instanceof Expr.PerRank
                        || (part instanceof Expr.Apply apply && !apply.call().isConstructor()));
        if (!local || !(made || NamedPair.withSymbol(type.toString()).isPresent())) {
            return Stream.empty();
        }
        return mapOf(type, model).stream()
                .flatMap(map -> listed(runsOf(map)).map(flat -> {
                    Range bounds = map.bounds().range();
                    boolean same = mapOf(flat, model)
                            .filter(other -> other.bounds().range().equals(bounds))
                            .isPresent();
                    return new Substitute(
                            sketch.replacing(
                                    type,
                                    same
                                            ? flat
                                            : Rewrites.call(
                                                    Call.RESIZED,
                                                    flat,
                                                    bounds.low().longValue(),
                                                    bounds.extent().longValue())),
                            "build the same type from its basic types with one call of "
                                    + flat.call().cName() + (same ? "" : ", and resize it"));
                }));
    }

    private static Optional<TypeMap> mapOf(Expr type, Model model) {
        Sketch query = new Sketch(1, List.of(Rewrites.call(Call.TYPE_SIZE, type)));
        return model.typeMaps(query.toCase("type").program()).stream()
                .findFirst()
                .map(Map.Entry::getValue)
                .filter(map -> map.fits(Long.SIZE));
    }

    /** None if they are too many, or of a type that has no name. */
    private static List<Run> runsOf(TypeMap map) {
        List<Run> runs = new ArrayList<>();
        int[] entries = {0};
        boolean whole = map.shape().walk(0, (type, at) -> {
            Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            if (last != null && last.type.equals(type) && last.start + last.count * type.size() == at) {
                runs.set(runs.size() - 1, new Run(type, last.start, last.count + 1));
            } else {
                runs.add(new Run(type, at, 1));
            }
            return runs.size() <= MAX_BLOCKS
                    && ++entries[0] <= MAX_ENTRIES
                    && Named.withSymbol(type.id()).isPresent();
        });
        return whole ? runs : List.of();
    }

    private static Stream<Expr.Apply> listed(List<Run> runs) {
        if (runs.isEmpty()) {
            return Stream.empty();
        }
        Expr lengths = array(runs.stream().map(run -> Expr.number(run.count)));
        Expr starts = array(runs.stream().map(run -> Expr.number(run.start)));
        Expr types = array(runs.stream().map(run -> Expr.symbol(run.type.id())));
        Stream<Expr.Apply> struct = Stream.of(Rewrites.call(Call.STRUCT, lengths, starts, types));
        if (Set.copyOf(types.parts()).size() > 1) {
            return struct;
        }
        Expr basic = types.parts().get(0);
        Run first = runs.get(0);
        long stride = runs.size() < 2 ? 0 : runs.get(1).start - first.start;
        boolean regular = runs.size() > 1
                && IntStream.range(0, runs.size())
                        .allMatch(i -> runs.get(i).equals(new Run(first.type, i * stride, first.count)));
        return Stream.of(
                        Stream.of(Rewrites.call(Call.HINDEXED, lengths, starts, basic)),
                        struct,
                        Stream.of(Rewrites.call(Call.HVECTOR, runs.size(), first.count, stride, basic))
                                .filter(vector -> regular))
                .flatMap(some -> some);
    }

    private static Expr array(Stream<? extends Expr> items) {
        return new Expr.Array(items.<Expr>map(item -> item).toList());
    }

    /** Changes that make a few listed blocks the members of a C struct, which lie in the same order in memory. */
    static Stream<Function<Sketch, Substitute>> asCStructs(Expr.Apply type) {
        boolean listed = type.call().isConstructor()
                && type.call().parameters().stream()
                        .anyMatch(each -> each.name().equals("displacements"));
        List<Long> places = !listed || !(type.argument("displacements") instanceof Expr.Array given)
                ? List.of()
                : given.parts().stream()
                        .map(part ->
                                part instanceof Expr.Constant c && c.value() instanceof Value.Num n ? n.value() : 0L)
                        .toList();
        if (places.size() < 2 || places.size() > MAX_MEMBERS) {
            return Stream.empty();
        }
        List<Integer> byAddress = IntStream.range(0, places.size())
                .boxed()
                .sorted(Comparator.comparing(places::get))
                .toList();
        return IntStream.range(0, (int) Math.pow(MEMBERS.size(), places.size()))
                .mapToObj(choice -> struct(byAddress, choice))
                .map(struct -> sketch -> new Substitute(sketch.replacing(type, struct), ""));
    }

    /** The digits of {@code choice} pick the types of the members. */
    private static Expr struct(List<Integer> byAddress, int choice) {
        Expr[] starts = new Expr[byAddress.size()];
        Expr[] types = new Expr[byAddress.size()];
        int end = 0;
        int digits = choice;
        for (int member : byAddress) {
            Named type = MEMBERS.get(digits % MEMBERS.size());
            int size = Architecture.REFERENCE.size(type);
            int start = (end + size - 1) / size * size;
            starts[member] = Expr.number(start);
            types[member] = Expr.symbol(type.name());
            end = start + size;
            digits /= MEMBERS.size();
        }
        return Rewrites.call(
                Call.STRUCT,
                array(byAddress.stream().map(member -> Expr.number(1))),
                array(Stream.of(starts)),
                array(Stream.of(types)));
    }
}
