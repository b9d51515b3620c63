package org.mpiconform.cases.catalogue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Counts and elements: kind of receive type, crossed with where the message ends and with what set the status. */
final class StatusSweeps {
    private static final List<Specimen> TYPES = List.of(
            new Specimen("int", "INT"),
            new Specimen("complex", "C_DOUBLE_COMPLEX"),
            new Specimen("two-int", "2INT"),
            new Specimen("pair", "DOUBLE_INT"),
            new Specimen("pair-with-hole", "SHORT_INT"),
            new Specimen("contiguous", "contiguous(3, DOUBLE)"),
            new Specimen("vector", "vector(2, 2, 3, SHORT)"),
            new Specimen("indexed", "indexed([2,0,1], [3,9,0], INT)"),
            new Specimen("subarray", "subarray([3,3], [2,2], [1,0], C, FLOAT)"),
            new Specimen("contiguous-pairs", "contiguous(2, DOUBLE_INT)"),
            new Specimen("duplicate-pair", "dup(FLOAT_INT)"),
            new Specimen("struct", "struct([1,2,1], [0,8,24], [CHAR, DOUBLE, INT])"),
            new Specimen("struct-of-equal-sizes", "struct([2,1], [0,8], [INT, FLOAT])"),
            new Specimen("struct-with-zero-length", "struct([1,0,1], [0,4,8], [INT, CHAR, DOUBLE])"),
            new Specimen("struct-with-pair", "struct([1,1], [0,8], [SHORT, DOUBLE_INT])"),
            new Specimen("struct-of-vectors", "struct([1,1], [0,16], [vector(2, 1, 2, INT), contiguous(2, DOUBLE)])"),
            new Specimen("struct-of-structs", "struct([2,1], [0,32], [struct([1,1], [0,8], [DOUBLE, SHORT]), INT])"),
            new Specimen("vector-of-structs", "vector(2, 1, 2, struct([1,1], [0,8], [DOUBLE, CHAR]))"),
            new Specimen("indexed-structs", "indexed([1,2], [3,0], struct([1,1], [0,4], [INT, SHORT]))"),
            new Specimen("resized-struct", "resized(struct([1,1], [0,8], [INT, DOUBLE]), 0, 24)"),
            new Specimen("duplicate-struct", "dup(struct([1,1], [0,8], [INT, DOUBLE]))"));

    private static final List<Long> LARGE =
            List.of(Integer.MAX_VALUE - 1L, Integer.MAX_VALUE + 0L, Integer.MAX_VALUE + 1L, 3L << 32, (15L << 33) + 1);

    /** Far enough apart for any basic type. */
    private static final int SLOT = 32;

    private StatusSweeps() {}

    static void addTo(Sweep sweep) {
        for (Specimen type : TYPES) {
            List<String> signature = new ArrayList<>();
            sweep.mapOf(type.text()).times(2).shape().walk(0, (basic, displacement) -> signature.add(basic.id()));
            for (int elements = 0; elements <= signature.size(); elements++) {
                String message = prefix(signature.subList(0, elements));
                add(sweep, "receive", type, elements, "sendrecv(1, " + message + ", 2, T)", "");
                add(sweep, "probe", type, elements, "probe(1, " + message + ")", "");
                add(sweep, "set", type, elements, "status_set_elements(T, " + elements + ")", "");
                add(sweep, "two-ranks", type, elements, "sendrecv(per_rank(1, 0), " + message + ", 2, T)", "ranks 2");
            }
            long copies = ConstructorSweeps.LONG_MESSAGE
                    / sweep.mapOf(type.text()).size().longValue();
            long many = copies * signature.size() / 2;
            add(sweep, "probe", type, many, "probe(" + copies + ", T)", "");
            add(sweep, "two-ranks-probe", type, many, "probe(per_rank(" + copies + ", 0), T)", "ranks 2");
            // Libraries may count through a mixed struct element by element, which is slow but not wrong.
            for (long elements : type.text().contains("struct") ? List.<Long>of() : LARGE) {
                add(sweep, "set-x", type, elements, "status_set_elements_x(T, " + elements + ")", "");
                add(
                        sweep,
                        "set-c",
                        type,
                        elements,
                        "status_set_elements_c(T, " + elements + ")",
                        "get_count_c(s, T)\nget_elements_c(s, T)");
            }
        }
    }

    private static void add(Sweep sweep, String origin, Specimen type, long elements, String status, String more) {
        boolean made = type.text().contains("(");
        String lines = "s = " + status + "\nget_count(s, T)\nget_elements(s, T)\nget_elements_x(s, T)\n"
                + Sweep.when(origin.matches("receive|two-ranks"), "status_fields(s)\n") + more;
        sweep.add(
                "status/sweep/" + origin + "/" + type.name() + "/" + elements,
                Sweep.when(made, "t = " + type.text()),
                lines.replaceAll("\\bT\\b", made ? "t" : type.text()).strip());
    }

    /** The plainest type with a signature. */
    private static String prefix(List<String> signature) {
        if (signature.stream().distinct().count() <= 1) {
            return "contiguous(" + signature.size() + ", " + (signature.isEmpty() ? "INT" : signature.get(0)) + ")";
        }
        List<Integer> displacements =
                IntStream.range(0, signature.size()).mapToObj(i -> i * SLOT).toList();
        return "struct(" + Collections.nCopies(signature.size(), 1) + ", " + displacements + ", " + signature + ")";
    }
}
