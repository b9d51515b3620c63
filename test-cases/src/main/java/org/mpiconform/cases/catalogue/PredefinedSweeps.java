package org.mpiconform.cases.catalogue;

import java.util.List;
import java.util.function.BiConsumer;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.ReferencePlatform;

/** Every predefined type: named ones, pairs, and those that are asked for by kind. */
final class PredefinedSweeps {
    private PredefinedSweeps() {}

    static void addTo(Sweep sweep) {
        for (String symbol : Sort.TYPE.symbols()) {
            if (!symbol.equals(Value.DATATYPE_NULL.name())) {
                uses(sweep, Sweep.slug(symbol), symbol, "type_get_name(T)");
            }
        }
        for (int range : new int[] {1, 2, 3, 4, 5, 9, 10, 18, 19, 38}) {
            uses(sweep, "f90-integer." + range, "f90_integer(" + range + ")", "type_get_contents(T)");
        }
        for (String family : List.of("real", "complex")) {
            for (String kind : List.of(
                    "6, 37",
                    "7, 37",
                    "6, 38",
                    "15, 307",
                    "16, 307",
                    "15, 308",
                    "18, 4931",
                    "19, 4931",
                    "33, 4931",
                    "6, UNDEFINED",
                    "UNDEFINED, 307")) {
                uses(
                        sweep,
                        "f90-" + family + "." + Sweep.slug(kind.replace(", ", ".")),
                        "f90_" + family + "(" + kind + ")",
                        "type_get_contents(T)");
            }
        }
        for (Named type : Named.values()) {
            if (type.origin() == Named.Origin.FORTRAN_SIZED
                    && type.family() != Family.LOGICAL
                    && ReferencePlatform.X86_64.layout(type).isPresent()) {
                String typeclass = type.name().replaceAll("\\d", "");
                sweep.add(
                        "datatype/sweep/match-size/" + Sweep.slug(type.name()),
                        "t = match_size(" + typeclass + ", " + type.externalSize() + ")",
                        "type_size(t)",
                        "type_get_envelope(t)",
                        "pack(2, t)");
            }
        }
        for (String value : List.of("SHORT", "INT", "LONG", "FLOAT", "DOUBLE", "LONG_DOUBLE", "INT8_T", "UINT64_T")) {
            for (String index : List.of("INT", "SHORT", "UINT64_T")) {
                sweep.add(
                        "datatype/sweep/value-index/" + Sweep.slug(value) + "/" + Sweep.slug(index),
                        "t = value_index(" + value + ", " + index + ")",
                        "type_size(t)",
                        "type_get_extent(t)",
                        "type_get_true_extent(t)",
                        "type_get_envelope(t)",
                        "sendrecv(2, t, 2, t)");
            }
        }
    }

    private static void uses(Sweep sweep, String name, String type, String identity) {
        boolean made = type.contains("(");
        BiConsumer<String, String> add = (use, lines) -> sweep.add(
                "datatype/sweep/predefined-" + use + "/" + name,
                Sweep.when(made, "t = " + type),
                lines.replaceAll("\\bT\\b", made ? "t" : type));
        add.accept(
                "describe",
                "type_size(T)\ntype_get_extent(T)\ntype_get_true_extent(T)\ntype_get_envelope(T)\n" + identity);
        add.accept("x", "type_size_x(T)\ntype_get_extent_x(T)\ntype_get_true_extent_x(T)");
        add.accept(
                "c",
                "type_size_c(T)\ntype_get_extent_c(T)\ntype_get_true_extent_c(T)\ntype_get_envelope_c(T)\npack_size_c(3, T)");
        add.accept("aligned", "u = struct([1,1], [0,64], [T, CHAR])\ntype_get_contents(u)\npack(2, u)");
        add.accept("pack", "pack_size(3, T)\npack(3, T)\nunpack(3, T)\npack(2, vector(2, 1, 2, T))");
        add.accept("message", "s = sendrecv(3, T, 4, T)\nget_count(s, T)\nget_elements(s, T)");
        add.accept("external32-size", "pack_external_size(3, T)");
        add.accept("external32-pack", "pack_external(3, T)");
        add.accept("external32-unpack", "unpack_external(3, T)");
    }
}
