package org.mpiconform.cases.catalogue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Transfer;

/** Each one-sided call in each flavor of window and each kind of epoch, and the table of operations and types. */
final class OneSidedSweeps {
    private static final String OTHER = "per_rank(1, 0)";
    private static final String WINDOW = "w = win_create(8192, 1)";

    /** Each has room at a displacement of 64, though the units differ between the ranks. */
    private static final List<Specimen> FLAVORS = List.of(
            new Specimen("create", "w = win_create(1024, per_rank(4, 12))"),
            new Specimen("allocate", "w = win_allocate(1024, per_rank(8, 1))"),
            new Specimen("shared", "w = win_allocate_shared(1024, per_rank(1, 4))"),
            new Specimen("dynamic", "w = win_create_dynamic()\nwin_attach(w, 0, 16)\nwin_attach(w, 32, 512)"));

    private static final List<Specimen> SHAPES = Stream.concat(
                    Stream.of(
                                    "holes",
                                    "shifted",
                                    "marked",
                                    "backward",
                                    "empty",
                                    "long-double",
                                    "pair",
                                    "pair-with-hole")
                            .map(Specimen::base),
                    Stream.of(new Specimen("descending", "indexed_block(1, [1,0], INT)")))
            .toList();

    private final Sweep sweep;
    private final Call call;
    private final List<String> epochs;

    private OneSidedSweeps(Sweep sweep, Call call) {
        this.sweep = sweep;
        this.call = call;
        this.epochs = call.parameters().get(call.positionOf("epoch")).sort().symbols();
    }

    static void addTo(Sweep sweep) {
        OneSidedSweeps fetching = new OneSidedSweeps(sweep, Call.GET_ACCUMULATE);
        OneSidedSweeps single = new OneSidedSweeps(sweep, Call.FETCH_AND_OP);
        OneSidedSweeps swapping = new OneSidedSweeps(sweep, Call.COMPARE_AND_SWAP);
        OperationTable.forEach(sweep, (op, type) -> fetching.row(op, type));
        for (Specimen type : OperationTable.TYPES) {
            fetching.row("REPLACE", type);
            single.row("SUM", type);
            swapping.row("", type);
        }
        Sort.OP.symbols().forEach(op -> single.row(op, new Specimen("int64-t", "INT64_T")));
        FLAVORS.forEach(flavor -> sweep.add(
                "one-sided/name/" + flavor.name(),
                "ranks 2",
                flavor.text(),
                "win_get_name(w)",
                "win_set_name(w, per_rank(\" halo\", \"" + "long-".repeat(60) + "\"))",
                "win_get_name(w)",
                "win_set_name(w, \"w\")",
                "win_get_name(w)"));
        for (Call call : Call.values()) {
            if (call.transfer().isOneSided()) {
                new OneSidedSweeps(sweep, call).all();
            }
        }
    }

    private boolean isSingle() {
        return call.parameters().get(0).sort() == Sort.TYPE;
    }

    private void row(String op, Specimen type) {
        String statement =
                statement(Form.PLAIN, OperationTable.MANY, type.text(), type.text(), OTHER, "64", op, "FENCE");
        if (sweep.correct("ranks 2", WINDOW, statement)) {
            sweep.add(
                    "one-sided/table/" + Sweep.slug(call.word() + (op.isEmpty() ? "" : "/" + op)) + "/" + type.name(),
                    "ranks 2",
                    WINDOW,
                    statement);
        }
    }

    private String statement(
            Form form, long count, String own, String remote, String rank, String disp, String op, String epoch) {
        return call.parameters().stream()
                .map(parameter -> switch (parameter.sort()) {
                    case COUNT -> Long.toString(count);
                    case TYPE -> parameter.name().startsWith("target") ? remote : own;
                    case RANK -> rank;
                    case BYTES -> disp;
                    case OP -> op;
                    case WINDOW -> "w";
                    default -> epoch;
                })
                .collect(Collectors.joining(", ", form.word(call.word()) + "(", ")"));
    }

    private String ints(String rank, String disp, String epoch) {
        return statement(Form.PLAIN, 12, "INT", "resized(INT, 0, 8)", rank, disp, "SUM", epoch);
    }

    private void add(String what, String... lines) {
        sweep.add("one-sided/sweep/" + Sweep.slug(call.word()) + "/" + what, lines);
    }

    private void all() {
        for (String epoch : epochs) {
            FLAVORS.forEach(flavor ->
                    add(flavor.name() + "/" + Sweep.slug(epoch), "ranks 2", flavor.text(), ints(OTHER, "64", epoch)));
            add("null-process/" + Sweep.slug(epoch), "ranks 2", WINDOW, ints("per_rank(1, PROC_NULL)", "64", epoch));
        }
        String usual = epochs.get(0);
        add("to-itself", "w = win_allocate(1024, 4)", ints("0", "8", usual));
        if (call.transfer() == Transfer.FETCH) {
            add("no-op", "ranks 2", WINDOW, statement(Form.PLAIN, 12, "INT", "INT", OTHER, "64", "NO_OP", usual));
        }
        if (isSingle()) {
            return;
        }
        if (call.transfer() != Transfer.FETCH) {
            String disp = call.transfer() == Transfer.PUT ? "per_rank(0, 4, 256)" : "64";
            add("several-origins", "ranks 3", WINDOW, ints("0", disp, usual));
        }
        add("large-count", "ranks 2", WINDOW, statement(Form.C, 12, "INT", "INT", OTHER, "64", "SUM", usual));
        add("zero-count", "ranks 2", WINDOW, statement(Form.PLAIN, 0, "INT", "INT", OTHER, "64", "SUM", usual));
        for (Specimen shape : SHAPES) {
            String type = shape.text().contains("(") ? "t" : shape.text();
            String op = shape.name().startsWith("pair") ? "MAXLOC" : "SUM";
            add(
                    "type/" + shape.name(),
                    "ranks 2",
                    WINDOW,
                    Sweep.when(type.equals("t"), "t = " + shape.text()),
                    statement(Form.PLAIN, 12, type, type, OTHER, "256", op, usual));
        }
        for (long count : List.of(3000L, 150_000L)) {
            add(
                    count + "-doubles",
                    "ranks 2",
                    "w = win_create(" + 16 * count + ", 8)",
                    statement(Form.PLAIN, count, "DOUBLE", "DOUBLE", OTHER, "1", "SUM", usual));
        }
        add(
                "3000-doubles/strided",
                "ranks 2",
                "w = win_create(50000, 8)",
                statement(
                        Form.PLAIN,
                        1,
                        "contiguous(3000, DOUBLE)",
                        "vector(3000, 1, 2, DOUBLE)",
                        OTHER,
                        "1",
                        "SUM",
                        usual));
    }
}
