package org.mpiconform.runner.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Expr;
import org.mpiconform.cases.shrink.Sketch;

/** Smaller versions of a case that is beyond the limits of a run. They need not be correct programs. */
final class Scaling {
    private static final List<Long> FACTORS = List.of(2L, 4L, 10L, 16L, 100L, 256L, 1000L, 4096L, 65_536L, 1_000_000L);
    private static final long ALIGNMENT = 16;

    private Scaling() {}

    /** Those that keep the types come first. */
    static Stream<Sketch> of(Sketch sketch) {
        return Stream.of(List.of(true, false), List.of(false, true), List.of(true, true))
                .flatMap(what -> FACTORS.stream()
                        .map(factor -> new Sketch(
                                sketch.ranks(),
                                sketch.statements().stream()
                                        .map(each -> (Expr.Apply)
                                                scaled(each, factor, what.get(0), what.get(1), new HashMap<>()))
                                        .toList())))
                .distinct();
    }

    private static Expr scaled(Expr expr, long factor, boolean calls, boolean types, Map<Expr, Expr> known) {
        Expr done = known.get(expr);
        if (done != null) {
            return done;
        }
        Expr inner =
                expr.mapParts(part -> part instanceof Expr.Constant ? part : scaled(part, factor, calls, types, known));
        if (inner instanceof Expr.Apply apply && (apply.call().isConstructor() ? types : calls)) {
            inner = apply.withParts(IntStream.range(0, apply.parts().size())
                    .mapToObj(i -> switch (apply.call().parameters().get(i).sort()) {
                        case COUNT, EXTENT_DISPL -> divided(apply.parts().get(i), factor, 1);
                        case BYTES, BYTE_DISPL, DISPLACEMENT, OFFSET, VIEW_START ->
                            divided(apply.parts().get(i), factor, ALIGNMENT);
                        default -> apply.parts().get(i);
                    })
                    .toList());
        }
        known.put(expr, inner);
        return inner;
    }

    /** Small numbers give a type its shape, and stay. A number keeps the alignment that it has. */
    private static Expr divided(Expr numbers, long factor, long alignment) {
        if (numbers instanceof Expr.Apply) {
            return numbers;
        }
        long number = Terms.numberOf(numbers);
        long unit = Long.lowestOneBit(number | alignment);
        return Math.abs(number) >= 16 * factor * alignment
                ? Expr.number(number / unit / factor * unit)
                : numbers.mapParts(part -> divided(part, factor, alignment));
    }
}
