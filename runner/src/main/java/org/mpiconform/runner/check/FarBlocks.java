package org.mpiconform.runner.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.TypeMap;

/** A program may build one type over memory from all of its address space. A case has one block of memory. */
final class FarBlocks {
    private static final long FAR = 1L << 32;
    private static final long GAP = 64;

    private FarBlocks() {}

    /** The blocks of a type keep their order and alignment, and lose the wide gaps between them. */
    static Expr broughtNear(Expr type, boolean absolute, Function<Expr, Optional<TypeMap>> maps) {
        if (!(type instanceof Expr.Apply made)
                || !EnumSet.of(Call.STRUCT, Call.HINDEXED, Call.HINDEXED_BLOCK).contains(made.call())) {
            return type;
        }
        long[] places = made.argument("displacements").parts().stream()
                .mapToLong(Terms::numberOf)
                .toArray();
        if (Arrays.stream(places).allMatch(place -> absolute ? place < GAP * GAP : Math.abs(place) < FAR)) {
            return type;
        }
        Expr[] moved = new Expr[places.length];
        long shift = 0;
        long end = Long.MIN_VALUE;
        for (int block : IntStream.range(0, places.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> places[i]))
                .toList()) {
            Range entries = entriesOf(made, block, maps);
            long low = places[block] + entries.low().longValue();
            if (end == Long.MIN_VALUE || low > end + GAP) {
                shift = Math.floorDiv(low - (end == Long.MIN_VALUE ? 0 : end - shift), GAP) * GAP;
            }
            end = Math.max(end, places[block] + entries.high().longValue());
            moved[block] = absolute
                    ? Terms.call(Call.GET_ADDRESS, Form.PLAIN, places[block] - shift)
                    : Expr.number(places[block] - shift);
        }
        List<Expr> parts = new ArrayList<>(made.parts());
        parts.set(made.call().positionOf("displacements"), new Expr.Array(List.of(moved)));
        return new Expr.Apply(made.call(), Form.PLAIN, parts);
    }

    private static Range entriesOf(Expr.Apply made, int block, Function<Expr, Optional<TypeMap>> maps) {
        Expr lengths = made.parts().get(0);
        Expr types = made.parts().get(2);
        long length =
                Terms.numberOf(lengths instanceof Expr.Array ? lengths.parts().get(block) : lengths);
        return maps.apply(types instanceof Expr.Array ? types.parts().get(block) : types)
                .map(map -> map.times(Math.max(0, length)).trueBounds())
                .orElse(new Range(Whole.ZERO, Whole.ZERO));
    }
}
