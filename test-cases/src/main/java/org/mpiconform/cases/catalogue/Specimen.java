package org.mpiconform.cases.catalogue;

import java.util.List;

/** A type with a name for ids. */
record Specimen(String name, String text) {
    /** The kinds of base type. */
    static final List<Specimen> BASES = List.of(
            new Specimen("char", "CHAR"),
            new Specimen("int", "INT"),
            new Specimen("double", "DOUBLE"),
            new Specimen("long-double", "LONG_DOUBLE"),
            new Specimen("pair", "DOUBLE_INT"),
            new Specimen("pair-with-hole", "SHORT_INT"),
            new Specimen("padded", "struct([1,1], [0,8], [DOUBLE, CHAR])"),
            new Specimen("holes", "vector(2, 1, 3, SHORT)"),
            new Specimen("shifted", "hindexed([1], [8], INT)"),
            new Specimen("marked", "resized(INT, -4, 12)"),
            new Specimen("backward", "resized(INT, 0, -8)"),
            new Specimen("empty", "contiguous(0, INT)"),
            new Specimen("only-markers", "resized(contiguous(0, INT), 0, 8)"));

    static Specimen base(String name) {
        return BASES.stream().filter(base -> base.name.equals(name)).findFirst().orElseThrow();
    }
}
