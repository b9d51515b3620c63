package org.mpiconform.cases.catalogue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NamedPair;

/** Every predefined operation with every predefined type that the model allows for it. */
public final class OperationTable {
    /** Those that have a name, each after an operation. */
    public static List<List<String>> named() {
        List<List<String>> rows = new ArrayList<>();
        forEach(new Sweep(Architecture.REFERENCE), (op, type) -> rows.add(List.of(op, type.text())));
        rows.removeIf(row -> row.get(1).contains("("));
        return rows;
    }

    /** More elements than any vector register holds, and a remainder. */
    static final int MANY = 131;

    static final List<Specimen> TYPES = Stream.concat(
                    Stream.concat(
                                    Arrays.stream(Named.values()).map(Named::name),
                                    NamedPair.ALL.stream().map(NamedPair::symbol))
                            .map(symbol -> new Specimen(Sweep.slug(symbol), symbol)),
                    Stream.of(
                            new Specimen("f90-integer", "f90_integer(15)"),
                            new Specimen("f90-real", "f90_real(12, UNDEFINED)"),
                            new Specimen("f90-complex", "f90_complex(6, UNDEFINED)"),
                            new Specimen("unnamed-pair", "value_index(UNSIGNED_SHORT, INT64_T)")))
            .toList();

    private OperationTable() {}

    static void forEach(Sweep sweep, BiConsumer<String, Specimen> action) {
        for (String op : Sort.OP.symbols()) {
            for (Specimen type : TYPES) {
                if (sweep.correct("reduce_local(0, " + type.text() + ", " + op + ")")) {
                    action.accept(op, type);
                }
            }
        }
    }
}
