package org.mpiconform.cases.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/**
 * A call that moves data rests on packing, converting and counting its buffers. If that fails by itself, the fault is
 * not one of the call.
 */
public final class Underlying {
    private static final Expr EXTERNAL32 = new Expr.Constant(new Value.Text("external32"));
    private static final int MAX_CASES = 8;

    private Underlying() {}

    /** The cases that do only that work, with ids below that of the case. They need not be correct programs. */
    public static List<Case> of(Case original) {
        return Sketch.of(original).stream()
                .flatMap(sketch ->
                        IntStream.range(0, sketch.ranks()).mapToObj(rank -> Simplifications.withRanks(sketch, 1, rank)))
                .flatMap(Underlying::work)
                .distinct()
                .limit(MAX_CASES)
                .map(call -> new Sketch(1, List.of(call))
                        .toCase(original.id() + "/" + call.call().word() + "-"
                                + Integer.toHexString(call.toString().hashCode())))
                .toList();
    }

    private static Stream<Expr.Apply> work(Sketch alone) {
        List<Expr> all = alone.expressions();
        boolean external = all.contains(EXTERNAL32);
        return all.stream().filter(Expr.Apply.class::isInstance).flatMap(expr -> work((Expr.Apply) expr, external));
    }

    private static Stream<Expr.Apply> work(Expr.Apply apply, boolean external) {
        Call call = apply.call();
        if (call == Call.GET_ELEMENTS
                && apply.parts().get(0) instanceof Expr.Apply status
                && status.call() != Call.SENDRECV) {
            return Stream.of(Rewrites.countingOneCopy(apply));
        }
        if (call.access().isPresent()) {
            boolean writes = call.access().get().writes();
            Call converting = writes ? Call.PACK_EXTERNAL : Call.UNPACK_EXTERNAL;
            Call copying = writes ? Call.PACK : Call.UNPACK;
            return Stream.of(Rewrites.call(
                    external ? converting : copying, apply.argument("count"), apply.argument("datatype"), 0));
        }
        if (!call.movesData() || call == Call.PACK || call == Call.UNPACK) {
            return Stream.empty();
        }
        return blocks(apply)
                .flatMap(block -> Stream.of(Call.PACK, Call.UNPACK)
                        .map(copying -> Rewrites.call(copying, block.get(0), block.get(1), 0)));
    }

    /** Each type of a call, with the count that comes before it. */
    private static Stream<List<Expr>> blocks(Expr.Apply apply) {
        List<List<Expr>> blocks = new ArrayList<>();
        List<Expr> counts = List.of();
        for (int i = 0; i < apply.parts().size(); i++) {
            Expr given = apply.parts().get(i);
            List<Expr> items = given instanceof Expr.Array ? given.parts() : List.of(given);
            Sort sort = apply.call().parameters().get(i).sort();
            counts = sort == Sort.COUNT ? items : counts;
            for (int item = 0; sort == Sort.TYPE && !items.isEmpty() && item < counts.size(); item++) {
                blocks.add(List.of(counts.get(item), items.get(Math.min(item, items.size() - 1))));
            }
        }
        return blocks.stream().filter(block -> !block.contains(Expr.Constant.IN_PLACE));
    }
}
