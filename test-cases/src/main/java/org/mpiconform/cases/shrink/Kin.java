package org.mpiconform.cases.shrink;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NamedPair;

/**
 * Simpler predefined types that can stand in for one. Beyond the plainest, only a type that is stored alike is offered,
 * since another unusual type could fail for a cause of its own.
 */
final class Kin {
    private static final List<String> PLAINEST = List.of("INT", "DOUBLE", "FLOAT", "CHAR", "SHORT");
    private static final int PAIR = 100;

    private Kin() {}

    @SuppressWarnings("EnumOrdinal") // Any fixed order will do.
    static int weight(String symbol) {
        if (PLAINEST.contains(symbol)) {
            return PLAINEST.indexOf(symbol);
        }
        Optional<NamedPair> pair = NamedPair.withSymbol(symbol);
        if (pair.isPresent()) {
            return PAIR + NamedPair.ALL.indexOf(pair.get());
        }
        return Named.withSymbol(symbol)
                .map(type -> PLAINEST.size() + type.ordinal() + (type.name().equals(symbol) ? 0 : 1))
                .orElseGet(() -> Stream.of(Sort.ORDER, Sort.OP, Sort.USER_FN, Sort.EPOCH)
                        .mapToInt(sort -> sort.symbols().indexOf(symbol))
                        .reduce(0, Math::max));
    }

    static boolean isPlain(String symbol) {
        return PLAINEST.contains(symbol);
    }

    static boolean isUnusual(String symbol) {
        return !isPlain(symbol)
                && (Named.withSymbol(symbol).isPresent()
                        || NamedPair.withSymbol(symbol).isPresent());
    }

    static Stream<Expr> plainest() {
        return PLAINEST.stream().map(Expr::symbol);
    }

    static Stream<Expr> of(Architecture architecture, String symbol) {
        return architecture
                .once(
                        List.of(Kin.class, symbol),
                        () -> find(architecture, symbol).toList())
                .stream();
    }

    private static Stream<Expr> find(Architecture architecture, String symbol) {
        Optional<NamedPair> pair = NamedPair.withSymbol(symbol);
        Stream<String> near = pair.isPresent()
                ? Stream.of(pair.get().value().name(), "2INT", "FLOAT_INT", "DOUBLE_INT")
                : Named.withSymbol(symbol).stream()
                        .flatMap(type -> Arrays.stream(Named.values())
                                .filter(other -> alike(architecture, type, other))
                                .map(Named::name));
        return Stream.concat(plainest(), near.map(Expr::symbol));
    }

    /** The same kind of scalar, with the same size in memory and in external32. */
    private static boolean alike(Architecture architecture, Named type, Named other) {
        return (isSizedLogical(type) && isSizedLogical(other))
                || (scalar(architecture, type).isPresent()
                        && scalar(architecture, type).equals(scalar(architecture, other)));
    }

    /** These came into the standard together. */
    private static boolean isSizedLogical(Named type) {
        return type.origin() == Named.Origin.FORTRAN_SIZED && type.family() == Family.LOGICAL;
    }

    private static Optional<List<Object>> scalar(Architecture architecture, Named type) {
        int parts = type.family() == Family.COMPLEX ? 2 : 1;
        return architecture
                .layout(type)
                .map(layout -> List.of(
                        layout.size() / parts,
                        type.externalSize() / parts,
                        layout.digits(),
                        type.family() == Family.LOGICAL || type.family() == Family.CHARACTER
                                ? type.family()
                                : Family.BYTE));
    }

    /** The named types that a type asked for by Fortran kind is like. */
    static Stream<Expr> ofKind(Architecture architecture, Expr.Apply made) {
        Basic basic = architecture
                .model()
                .typeMaps(new Sketch(1, List.of(new Expr.Apply(Call.TYPE_SIZE, Form.PLAIN, List.of(made))))
                        .toCase("kind")
                        .program())
                .stream()
                .flatMap(map -> map.getValue().census().types().stream())
                .findFirst()
                .orElse(null);
        return Arrays.stream(Named.values())
                .filter(type -> basic != null
                        && type.family() == basic.family()
                        && type.externalSize() == basic.externalSize()
                        && architecture.layout(type).equals(Optional.of(basic.layout())))
                .map(type -> Expr.symbol(type.name()));
    }
}
