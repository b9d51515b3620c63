package org.mpiconform.cases.catalogue;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Transfer;

/** The table of operations and types, and each reduction in each form with the corners of types and sizes. */
final class ReductionSweeps {
    private static final List<Specimen> SHAPES = Stream.concat(
                    Stream.of("holes", "shifted", "marked", "backward", "empty").map(Specimen::base),
                    Stream.of(
                            new Specimen("mixed", "struct([1,1], [0,8], [DOUBLE, INT])"),
                            new Specimen("far-below-zero", "indexed_block(1, [-1024], INT)")))
            .toList();

    private final Sweep sweep;
    private final Call call;
    private final Form form;
    private final boolean inPlace;

    private ReductionSweeps(Sweep sweep, Call call, Form form, boolean inPlace) {
        this.sweep = sweep;
        this.call = call;
        this.form = form;
        this.inPlace = inPlace;
    }

    static void addTo(Sweep sweep) {
        OperationTable.forEach(sweep, (op, type) -> {
            String id = "/" + Sweep.slug(op) + "/" + type.name();
            String rest = ", t, " + op + ")";
            String define = type.text().contains("(") ? "t = " + type.text() : "";
            String arguments = define.isEmpty() ? ", " + type.text() + ", " + op + ")" : rest;
            sweep.add(
                    "reduction/table/local" + id,
                    define,
                    "reduce_local(1" + arguments,
                    "reduce_local(" + OperationTable.MANY + arguments);
            sweep.add(
                    "reduction/table/allreduce" + id,
                    "ranks 2",
                    define,
                    "allreduce(" + OperationTable.MANY + arguments);
        });
        for (Specimen shape : SHAPES) {
            sweep.add(
                    "reduction/sweep/reduce-local/type/" + shape.name(),
                    "reduce_local(3, " + shape.text() + ", op_create(COMPOSE_FN, 0))");
        }
        sweep.add("reduction/sweep/reduce-local-c/1-rank", "reduce_local_c(12, INT, SUM)");
        for (Call call : Call.values()) {
            for (Form form : Form.values()) {
                if (call.transfer().isReduction()
                        && call.isCollective()
                        && call.since(form).isPresent()) {
                    new ReductionSweeps(sweep, call, form, false).all();
                    new ReductionSweeps(sweep, call, form, true).all();
                }
            }
        }
    }

    private void all() {
        add("2-ranks", 2, 12, "INT", "SUM");
        if (form == Form.C) {
            add("30000-ints", 2, 30_000, "INT", "SUM");
        }
        if (form.isWide()) {
            return;
        }
        add("1-rank", 1, 12, "DOUBLE", "MAX");
        add("3-ranks/not-commutative", 3, 12, "INT", "op_create(COMPOSE_FN, 0)");
        if (form.timing() == Form.Timing.PERSISTENT) {
            add("derived-type", 2, 12, "contiguous(2, INT)", "op_create(ADD_FN, 1)");
        }
        if (form.timing() != Form.Timing.BLOCKING) {
            sweep.addMeanwhile(
                    id(""),
                    "ranks 2",
                    statement(counts(2, 12), "vector(2, 1, 2, INT)", "op_create(ADD_FN, 1)", "1", ""));
        }
        if (form.timing() == Form.Timing.PERSISTENT) {
            return;
        }
        if (call.isInFortran()) {
            FortranSweeps.inEachInterface(
                    sweep,
                    id("").replace("/sweep/", "/fortran/").replaceFirst("/$", ""),
                    "ranks 2",
                    statement("12", "DOUBLE_PRECISION", "SUM", "1", ""));
        }
        add("zero-count", 2, 0, "INT", "SUM");
        add("one-element", 2, 1, "DOUBLE_INT", "MINLOC");
        add("4-ranks", 4, 12, "LONG", "BXOR");
        if (!inPlace) {
            add("5-ranks", 5, 12, "LONG", "BXOR");
        }
        add("3000-doubles", 3, 3000, "DOUBLE", "SUM");
        add("200000-ints", 2, 200_000, "INT", inPlace ? "SUM" : "op_create(COMPOSE_FN, 0)");
        for (Specimen shape : SHAPES) {
            add(
                    "type/" + shape.name(),
                    2,
                    12,
                    shape.text(),
                    inPlace ? "op_create(COMPOSE_FN, 0)" : "op_create(ADD_FN, 1)");
        }
        add("type/shifted/3000-copies", 2, 3000, Specimen.base("shifted").text(), "op_create(ADD_FN, 1)");
        if (!inPlace) {
            sweep.add(
                    id("split/reversed"),
                    "ranks 3",
                    "c = comm_split(0, per_rank(2, 1, 0))",
                    statement(counts(3, 12), "INT", "op_create(COMPOSE_FN, 0)", "1", ", c"));
        }
        if (!inPlace && call.transfer() != Transfer.SCAN && call.transfer() != Transfer.EXSCAN) {
            boolean rooted = call.transfer() == Transfer.REDUCE;
            String count = call == Call.REDUCE_SCATTER
                    ? "per_rank([12], [4,8], [4,8])"
                    : call == Call.REDUCE_SCATTER_BLOCK ? "per_rank(12, 6, 6)" : "12";
            for (String root : rooted ? TopologySweeps.INTER_ROOTS : List.of("")) {
                sweep.add(
                        id("inter" + (rooted ? "/root-" + TopologySweeps.INTER_ROOTS.indexOf(root) : "")),
                        "ranks 3",
                        TopologySweeps.INTER,
                        statement(count, "INT", "SUM", root, ", c"));
            }
        }
    }

    private String id(String what) {
        return "reduction/sweep/" + Sweep.slug(form.word(call.word())) + (inPlace ? "/in-place/" : "/") + what;
    }

    private void add(String what, int ranks, long count, String type, String op) {
        sweep.add(
                id(what), "ranks " + ranks, statement(counts(ranks, count), type, op, Integer.toString(ranks - 1), ""));
    }

    /** Blocks that may differ in length do, and of three or more one is empty. */
    private String counts(int ranks, long count) {
        return call != Call.REDUCE_SCATTER
                ? Long.toString(count)
                : IntStream.range(0, ranks)
                        .mapToObj(rank -> count * ((rank + 1) % 3))
                        .toList()
                        .toString();
    }

    private String statement(String count, String type, String op, String root, String comm) {
        return form.word(call.word()) + "(" + (inPlace ? "IN_PLACE, " : "") + count + ", " + type + ", " + op
                + (call.transfer() == Transfer.REDUCE ? ", " + root : "") + comm + ")";
    }
}
