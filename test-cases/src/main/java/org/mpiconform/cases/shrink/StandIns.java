package org.mpiconform.cases.shrink;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NamedPair;

/**
 * Steps that remove an unusual type of which a failure needs only the size or the alignment. No plain type is as wide, so
 * replacing the name alone would lose the failure, and each such type would make a finding of its own.
 */
final class StandIns {
    private static final int WIDEST_PLAIN = 8;

    private final Architecture architecture;

    StandIns(Architecture architecture) {
        this.architecture = architecture;
    }

    /** {@code all} are the expressions of the sketch. */
    Stream<Sketch> of(Sketch sketch, List<Expr> all) {
        List<Expr> symbols = all.stream()
                .filter(expr -> expr instanceof Expr.Constant c && c.value() instanceof Value.Sym)
                .toList();
        boolean wide = symbols.stream()
                .flatMap(symbol -> layout(symbol).stream())
                .anyMatch(layout -> layout.alignment() > WIDEST_PLAIN);
        return Stream.concat(
                wide ? Stream.of(sketch.mapped(sketch.ranks(), this::halved)) : Stream.empty(),
                symbols.stream()
                        .flatMap(symbol -> layout(symbol).stream()
                                .filter(layout -> layout.size() > Math.min(layout.alignment(), WIDEST_PLAIN))
                                .map(layout -> sketch.replacing(symbol, asWide(layout)))));
    }

    private static Expr asWide(Layout layout) {
        int unit = Math.min(layout.alignment(), WIDEST_PLAIN);
        return Rewrites.call(Call.CONTIGUOUS, layout.size() / unit, plain(unit));
    }

    /** The same types at half the scale: each basic type has half the alignment, and each distance is halved. */
    private Expr halved(Expr expr) {
        if (!(expr instanceof Expr.Apply apply)) {
            return layout(expr)
                    .map(layout -> plain(layout.alignment() / 2))
                    .orElseGet(() -> expr.mapParts(this::halved));
        }
        if (apply.call() == Call.MATCH_SIZE) {
            return expr;
        }
        return apply.withParts(IntStream.range(0, apply.parts().size())
                .mapToObj(i -> {
                    Sort sort = apply.call().parameters().get(i).sort();
                    Expr part = apply.parts().get(i);
                    return sort == Sort.BYTES || sort == Sort.BYTE_DISPL || sort == Sort.DISPLACEMENT
                            ? halfAsFar(part)
                            : halved(part);
                })
                .toList());
    }

    private static Expr halfAsFar(Expr distance) {
        return distance instanceof Expr.Constant c && c.value() instanceof Value.Num n
                ? Expr.number(n.value() / 2)
                : distance.mapParts(StandIns::halfAsFar);
    }

    private static Expr plain(int size) {
        return Expr.symbol(
                switch (size) {
                    case WIDEST_PLAIN -> "DOUBLE";
                    case Integer.BYTES -> "INT";
                    case Short.BYTES -> "SHORT";
                    default -> "CHAR";
                });
    }

    /** That of a named type, or of a pair of two alike. */
    private Optional<Layout> layout(Expr expr) {
        if (!(expr instanceof Expr.Constant c && c.value() instanceof Value.Sym symbol)) {
            return Optional.empty();
        }
        return NamedPair.withSymbol(symbol.name())
                .filter(pair -> pair.value() == pair.index())
                .map(pair -> layout(pair.value()).doubled())
                .or(() -> Named.withSymbol(symbol.name()).map(this::layout));
    }

    private Layout layout(Named type) {
        int size = type.externalSize();
        return architecture
                .layout(type)
                .orElseGet(() -> Layout.of(size, type.family() == Family.COMPLEX ? size / 2 : size, 0));
    }
}
