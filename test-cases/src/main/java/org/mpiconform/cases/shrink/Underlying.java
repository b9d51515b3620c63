package org.mpiconform.cases.shrink;

import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Transfer;
import org.mpiconform.model.call.Value;

/**
 * A put, a get or a file access rests on packing, converting and counting its buffer. If that fails by itself, the fault is not
 * one of windows or files.
 */
public final class Underlying {
    private static final Expr EXTERNAL32 = new Expr.Constant(new Value.Text("external32"));

    private Underlying() {}

    /** The cases that do only that work, with ids below that of the case. They need not be correct programs. */
    public static List<Case> of(Case original) {
        return Sketch.of(original).stream()
                .flatMap(sketch -> work(sketch, original.id()))
                .toList();
    }

    private static Stream<Case> work(Sketch sketch, String id) {
        Sketch alone = Simplifications.withRanks(sketch, 1, 0);
        List<Expr> all = alone.expressions();
        boolean external = all.contains(EXTERNAL32);
        return all.stream()
                .filter(Expr.Apply.class::isInstance)
                .flatMap(expr -> work((Expr.Apply) expr, external))
                .distinct()
                .map(call -> new Sketch(1, List.of(call))
                        .toCase(id + "/" + call.call().word() + "-"
                                + Integer.toHexString(call.toString().hashCode())));
    }

    private static Stream<Expr.Apply> work(Expr.Apply apply, boolean external) {
        if (apply.call().transfer() == Transfer.PUT) {
            return Stream.of(
                    Rewrites.call(Call.PACK, apply.argument("origin_count"), apply.argument("origin_datatype"), 0),
                    Rewrites.call(Call.UNPACK, apply.argument("target_count"), apply.argument("target_datatype"), 0));
        }
        if (apply.call().transfer() == Transfer.GET) {
            return Stream.of(
                    Rewrites.call(Call.PACK, apply.argument("target_count"), apply.argument("target_datatype"), 0),
                    Rewrites.call(Call.UNPACK, apply.argument("origin_count"), apply.argument("origin_datatype"), 0));
        }
        if (apply.call() == Call.GET_ELEMENTS
                && apply.parts().get(0) instanceof Expr.Apply status
                && status.call().usesFile()) {
            return Stream.of(Rewrites.countingOneCopy(apply));
        }
        return apply.call().access().stream().map(access -> {
            Call converting = access.writes() ? Call.PACK_EXTERNAL : Call.UNPACK_EXTERNAL;
            Call copying = access.writes() ? Call.PACK : Call.UNPACK;
            return Rewrites.call(
                    external ? converting : copying, apply.argument("count"), apply.argument("datatype"), 0);
        });
    }
}
