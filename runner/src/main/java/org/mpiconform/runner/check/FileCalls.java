package org.mpiconform.runner.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.TypeMap;

/** Makes cases of views and of data access, with the file's mode, view, position and size as the program had them. */
final class FileCalls {
    private final Terms terms;

    FileCalls(Terms terms) {
        this.terms = terms;
    }

    /** {@code ops} are one call of each rank that takes part. */
    Operation of(List<Op> ops) {
        Op first = ops.get(0);
        Expr mode = Expr.symbol(first.get("mode"));
        Expr.Apply file = Terms.call(
                Call.FILE_OPEN,
                Form.PLAIN,
                first.is("sequential", "1") ? new Expr.Array(List.of(mode, Expr.symbol("SEQUENTIAL"))) : mode,
                ops.stream().mapToLong(this::sizeNeeded).max().orElseThrow());
        List<Expr.Apply> statements = new ArrayList<>(List.of(file));
        if (first.has("view_etype") && first.call != Call.FILE_SET_VIEW) {
            statements.add(Terms.call(
                    Call.FILE_SET_VIEW,
                    Form.PLAIN,
                    file,
                    first.is("sequential", "1")
                            ? Expr.symbol("DISPLACEMENT_CURRENT")
                            : each(ops, op -> detail(op, "view_disp")),
                    each(ops, op -> terms.argument(op, "view_etype")),
                    each(ops, op -> terms.argument(op, "view_filetype")),
                    each(ops, op -> terms.argument(op, "view_datarep"))));
        }
        if (ops.stream().anyMatch(op -> op.number("position", 0) != 0)) {
            statements.add(Terms.call(
                    Call.FILE_SEEK,
                    Form.PLAIN,
                    file,
                    each(ops, op -> detail(op, "position")),
                    Expr.symbol("SEEK_SET")));
        }
        statements.add(CollectiveCalls.merged(ops.stream()
                .map(op ->
                        terms.apply(op, Map.of("fh", file, "offset", detail(op, "offset"), "disp", detail(op, "disp"))))
                .toList()));
        Operation operation = Operation.of(ops, ops.size(), statements);
        if (first.call.usesSharedPointer()) {
            return operation.atMost(Operation.Fidelity.LIKE, "the shared file pointer is taken to be at the start");
        }
        return ops.stream().anyMatch(FileCalls::lacksItsPlace)
                ? operation.atMost(Operation.Fidelity.LIKE, "only the first few of its many offsets are tried")
                : operation;
    }

    private static boolean lacksItsPlace(Op op) {
        return (op.has("view_etype") && !op.has("view_disp"))
                || (op.call == Call.FILE_SET_VIEW && !op.has("disp"))
                || (op.call.access().isPresent() && !op.has("offset") && !op.has("position"));
    }

    private static Expr each(List<Op> ops, Function<Op, Expr> term) {
        return Terms.perRank(ops.stream().map(term).toList());
    }

    private Expr detail(Op op, String name) {
        return op.has(name) ? terms.argument(op, name) : Expr.number(0);
    }

    /** A read needs the file to go on as far as it reads, unless the program's ended sooner. */
    private long sizeNeeded(Op op) {
        if (op.call.access().filter(access -> !access.writes()).isEmpty()) {
            return 0;
        }
        Expr bytes = Expr.symbol("BYTE");
        TypeMap etype = mapOf(op.has("view_etype") ? terms.argument(op, "view_etype") : bytes);
        TypeMap filetype = mapOf(op.has("view_etype") ? terms.argument(op, "view_filetype") : bytes);
        Range entries = filetype.trueBounds();
        Whole data = mapOf(terms.argument(op, "datatype")).size().multiply(op.number("count", 0));
        if (entries == null || data.signum() <= 0) {
            return 0;
        }
        Whole tiles = data.add(etype.size().multiply(op.number("offset", op.number("position", 0))))
                .subtract(Whole.ONE)
                .divide(filetype.size());
        Whole end = tiles.multiply(filetype.extent()).add(entries.high()).add(Whole.of(op.number("view_disp", 0)));
        return end.min(Whole.of(op.number("file_size", Long.MAX_VALUE)))
                .max(Whole.ZERO)
                .longValue();
    }

    private TypeMap mapOf(Expr type) {
        return terms.map(type).orElseThrow(() -> new NotJudged("one of its types is erroneous, or too large"));
    }
}
