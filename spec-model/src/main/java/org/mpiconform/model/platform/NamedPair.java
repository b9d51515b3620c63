package org.mpiconform.model.platform;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The named value/index pairs (6.9.4). */
public record NamedPair(String symbol, Named value, Named index) {
    public static final List<NamedPair> ALL = List.of(
            new NamedPair("2INT", Named.INT, Named.INT),
            new NamedPair("FLOAT_INT", Named.FLOAT, Named.INT),
            new NamedPair("DOUBLE_INT", Named.DOUBLE, Named.INT),
            new NamedPair("LONG_INT", Named.LONG, Named.INT),
            new NamedPair("SHORT_INT", Named.SHORT, Named.INT),
            new NamedPair("LONG_DOUBLE_INT", Named.LONG_DOUBLE, Named.INT),
            new NamedPair("2INTEGER", Named.INTEGER, Named.INTEGER),
            new NamedPair("2REAL", Named.REAL, Named.REAL),
            new NamedPair("2DOUBLE_PRECISION", Named.DOUBLE_PRECISION, Named.DOUBLE_PRECISION));

    private static final Map<String, NamedPair> BY_SYMBOL =
            ALL.stream().collect(Collectors.toMap(NamedPair::symbol, pair -> pair));

    public static Optional<NamedPair> withSymbol(String symbol) {
        return Optional.ofNullable(BY_SYMBOL.get(symbol));
    }
}
