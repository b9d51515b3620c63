package org.mpiconform.cases.shrink;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Named;

/** A case with another basic type in the place of one. Its distances in bytes change with the size of that type. */
final class OtherBasics {
    private final Architecture architecture;

    OtherBasics(Architecture architecture) {
        this.architecture = architecture;
    }

    /** Only types of the same family or size are tried, since any other could fail for a cause of its own. */
    Stream<Substitute> of(Sketch sketch, Expr symbol) {
        Optional<Named> own =
                symbol instanceof Expr.Constant && Sort.TYPE.symbols().contains(symbol.toString())
                        ? Named.withSymbol(symbol.toString()).filter(type -> type != Named.INT)
                        : Optional.empty();
        return own.stream()
                .flatMap(type -> Stream.concat(
                        equivalents(sketch, symbol, type),
                        Arrays.stream(Named.values())
                                .filter(other -> other != type && isKin(type, other))
                                .map(other -> new Substitute(
                                        scaled(sketch.replacing(symbol, Expr.symbol(other.name())), type, other),
                                        ""))));
    }

    private boolean isKin(Named type, Named other) {
        return other == Named.INT
                || (Kin.isPlain(type.name())
                        ? Kin.isPlain(other.name())
                        : (other.family() == type.family() || architecture.size(other) == architecture.size(type)));
    }

    private Stream<Substitute> equivalents(Sketch sketch, Expr symbol, Named type) {
        boolean onlyCopied = sketch.expressions().stream()
                .noneMatch(part -> part instanceof Expr.Apply apply
                        && (apply.call() == Call.STRUCT
                                || apply.call().transfer().computes()
                                || apply.call().usesFile()
                                || apply.call().word().contains("external")));
        Stream<Substitute> sameValues = Arrays.stream(Named.values())
                .filter(other -> other.name().matches("U?INT\\d+_T")
                        && other.family() == type.family()
                        && other.externalSize() == type.externalSize()
                        && architecture.size(other) == architecture.size(type))
                .map(other -> new Substitute(
                        sketch.replacing(symbol, Expr.symbol(other.name())),
                        "use MPI_" + other + " in place of MPI_" + type));
        Stream<Substitute> bytes = Stream.of(new Substitute(
                sketch.replacing(symbol, Rewrites.call(Call.CONTIGUOUS, architecture.size(type), Expr.symbol("BYTE"))),
                "describe each MPI_" + type + " as " + architecture.size(type) + " MPI_BYTE, on both sides"));
        return Stream.concat(
                sameValues,
                bytes.filter(each -> onlyCopied
                        && sketch.statements().stream()
                                .anyMatch(call -> call.call().movesData())
                        && architecture.size(type) > 1));
    }

    private Sketch scaled(Sketch sketch, Named from, Named to) {
        return sketch.mapped(sketch.ranks(), expr -> scaled(expr, architecture.size(from), architecture.size(to)));
    }

    private static Expr scaled(Expr expr, int from, int to) {
        if (!(expr instanceof Expr.Apply apply)) {
            return expr.mapParts(part -> scaled(part, from, to));
        }
        return apply.withParts(IntStream.range(0, apply.parts().size())
                .mapToObj(i -> switch (apply.call().parameters().get(i).sort()) {
                    case BYTES, BYTE_DISPL, DISPLACEMENT, VIEW_START ->
                        distance(apply.parts().get(i), from, to);
                    case OFFSET ->
                        apply.call() == Call.FILE_OPEN
                                ? distance(apply.parts().get(i), from, to)
                                : apply.parts().get(i);
                    default -> scaled(apply.parts().get(i), from, to);
                })
                .toList());
    }

    private static Expr distance(Expr bytes, int from, int to) {
        return bytes instanceof Expr.Constant c && c.value() instanceof Value.Num n
                ? Expr.number(n.value() * to / from)
                : bytes.mapParts(part -> distance(part, from, to));
    }
}
