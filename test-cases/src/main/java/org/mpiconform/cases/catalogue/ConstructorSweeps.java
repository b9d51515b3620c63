package org.mpiconform.cases.catalogue;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Constructor, corner values, kind of base type, nesting and number of copies, crossed with what a type is used for. */
final class ConstructorSweeps {
    private static final List<Corner> OUTER = Corner.named(
            "contiguous.three",
            "vector.negative-stride",
            "hvector.plain",
            "indexed.descending",
            "hindexed.adjacent",
            "indexed-block.plain",
            "hindexed-block.negative",
            "struct.before-char",
            "subarray.c",
            "darray.cyclic-tail",
            "resized.lower",
            "dup.plain");

    /** Past the eager limit and the fragment size of the usual transports. */
    static final int LONG_MESSAGE = 70_000;

    private final Sweep sweep;

    private ConstructorSweeps(Sweep sweep) {
        this.sweep = sweep;
    }

    static void addTo(Sweep sweep) {
        ConstructorSweeps sweeps = new ConstructorSweeps(sweep);
        for (Specimen base : Specimen.BASES) {
            Corner.over(sweep, Corner.ALL, base).forEach(type -> sweeps.single(type, base));
        }
        for (String base : List.of("int", "padded")) {
            for (Specimen inner : Corner.over(sweep, Corner.ALL, Specimen.base(base))) {
                Corner.over(sweep, OUTER, inner).forEach(sweeps::nested);
                sweeps.decoded(inner);
                sweeps.largeCount(inner);
                sweeps.betweenRanks(inner, Specimen.base(base));
            }
        }
        Specimen plain = Specimen.base("int");
        for (Specimen type : Corner.over(sweep, Corner.ALL, plain)) {
            sweeps.absolute(type);
            sweeps.forms(type);
        }
        for (Specimen type : Corner.over(sweep, Corner.UNNESTED, plain)) {
            sweeps.single(type, plain);
            sweeps.largeCount(type);
            sweeps.betweenRanks(type, plain);
        }
        Corner.over(sweep, Corner.WIDE, plain).forEach(sweeps::wide);
    }

    private void add(String use, Specimen type, String... lines) {
        sweep.add(
                "datatype/sweep/" + use + "/" + type.name(),
                "t = " + type.text() + "\n"
                        + String.join(
                                "\n",
                                Arrays.stream(lines)
                                        .filter(line -> !line.isEmpty())
                                        .toList()));
    }

    private boolean writable(Specimen type, int copies) {
        return sweep.correct("unpack(" + copies + ", " + type.text() + ")");
    }

    private void single(Specimen type, Specimen base) {
        boolean one = writable(type, 1);
        boolean three = one && writable(type, 3);
        add(
                "describe",
                type,
                "type_get_envelope(t)",
                "type_get_contents(t)",
                "type_commit(t)",
                "type_size(t)",
                "type_get_extent(t)",
                "type_get_true_extent(t)",
                "pack_size(3, t)");
        add("pack-one", type, "pack(1, t)", Sweep.when(one, "unpack(1, t)"));
        add("pack-three", type, "pack(3, t, 5)", Sweep.when(three, "unpack(3, t, 5)"));
        if (sweep.correct("pack_external(2, " + type.text() + ")")
                && !base.name().equals("long-double")) {
            add(
                    "external32",
                    type,
                    "pack_external_size(2, t)",
                    "pack_external(2, t)",
                    Sweep.when(three, "unpack_external(2, t)"));
        }
        if (one) {
            String counts = three ? "sendrecv(2, t, 3, t)" : "sendrecv(1, t, 1, t)";
            add("message", type, "s = " + counts, "get_count(s, t)", "get_elements(s, t)");
        }
        String partial = "s = sendrecv(1, " + base.text() + ", 1, t)";
        if (one && sweep.correct("t = " + type.text(), partial)) {
            add("partial", type, partial, "get_count(s, t)", "get_elements(s, t)");
        }
    }

    private void nested(Specimen type) {
        boolean two = writable(type, 2);
        add(
                "nested",
                type,
                "type_get_contents(t)",
                "pack(2, t)",
                Sweep.when(two, "s = sendrecv(2, t, 2, t)\nget_elements(s, t)"));
    }

    /** The type comes back out of another, after the original has been freed. */
    private void decoded(Specimen inner) {
        add(
                "decoded",
                inner,
                "outer = vector(2, 1, 3, t)",
                "type_free(t)",
                "m = type_member(outer, 0)",
                "type_free(outer)",
                "pack(2, m)");
    }

    /** The other forms of the queries, and packing that starts at an odd position or moves nothing. */
    private void forms(Specimen type) {
        add("x-forms", type, "type_size_x(t)", "type_get_extent_x(t)", "type_get_true_extent_x(t)");
        add("c-forms", type, "type_get_true_extent_c(t)", "pack_size_c(3, t)", "pack_external_size_c(3, t)");
        boolean writable = writable(type, 1);
        add("position", type, "pack(0, t, 5)", Sweep.when(writable, "unpack(0, t, 5)"));
        if (sweep.correct("pack_external(1, " + type.text() + ")")) {
            add(
                    "external32-position",
                    type,
                    "pack_external(1, t, 3)",
                    Sweep.when(writable, "unpack_external(1, t, 3)"));
        }
    }

    private void wide(Specimen type) {
        if (!type.text().contains("_c(")) {
            add("wide", type, "type_get_contents(t)");
        }
        add("wide-c", new Specimen(type.name(), type.text().replaceFirst("(_c)?\\(", "_c(")), "type_get_contents_c(t)");
    }

    private void largeCount(Specimen inner) {
        if (!inner.text().startsWith("dup")) {
            Specimen type = new Specimen(inner.name(), inner.text().replaceFirst("\\(", "_c("));
            add(
                    "large-count",
                    type,
                    "type_size_c(t)",
                    "type_get_extent_c(t)",
                    "type_get_true_extent_c(t)",
                    "type_get_envelope_c(t)",
                    "type_get_contents_c(t)",
                    "pack_c(2, t)",
                    Sweep.when(writable(inner, 2), "unpack_c(2, t)\ns = sendrecv_c(1, t, 2, t)\nget_count_c(s, t)"));
        }
    }

    /** Short and long messages, to oneself and to another rank, with the type on both sides and on each alone. */
    private void betweenRanks(Specimen type, Specimen base) {
        long size = sweep.mapOf(type.text()).size().longValue();
        if (size == 0 || !writable(type, 16)) {
            return;
        }
        long copies = LONG_MESSAGE / size + 1;
        String both = "sendrecv(" + copies + ", t, " + copies + ", t)";
        add("long", type, "s = " + both, "get_count(s, t)");
        add(
                "two-ranks",
                type,
                "ranks 2",
                "s = sendrecv(per_rank(1, 2), t, 3, t)",
                "get_count(s, t)",
                "send_packed(2, t, 2, t)",
                "recv_packed(2, t, 2, t)");
        long perCopy = size / sweep.mapOf(base.text()).size().longValue();
        String gather = "sendrecv(%d, t, %d, " + base.text() + ")";
        if (sweep.correct("t = " + type.text(), String.format(Locale.ROOT, gather, 1, perCopy))
                && size % sweep.mapOf(base.text()).size().longValue() == 0) {
            add(
                    "two-ranks-long",
                    type,
                    "ranks 2",
                    String.format(Locale.ROOT, gather, copies, copies * perCopy),
                    "sendrecv(" + (copies * perCopy - 1) + ", " + base.text() + ", " + copies + ", t)");
        } else {
            add("two-ranks-long", type, "ranks 2", both);
        }
    }

    private void absolute(Specimen type) {
        if (sweep.mapOf(type.text()).size().signum() > 0) {
            add(
                    "bottom",
                    type,
                    "a = hindexed([1], [get_address(0)], t)",
                    "b = struct([1], [get_address(8192)], [t])",
                    "pack(2, a)",
                    Sweep.when(writable(type, 2), "unpack(2, b)\nsendrecv(2, a, 2, b)\nsendrecv(1, t, 1, b)"));
        }
    }
}
