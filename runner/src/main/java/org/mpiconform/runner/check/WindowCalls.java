package org.mpiconform.runner.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;

/** Makes a case of a one-sided call. In it two ranks each make the call on the other, or one on itself. */
final class WindowCalls {
    private final Terms terms;

    WindowCalls(Terms terms) {
        this.terms = terms;
    }

    Operation of(Op op, Job job) {
        long rank = op.number("target_rank", -1);
        List<Integer> members = op.group().members();
        if (!op.is("target_rank", "PROC_NULL") && (rank < 0 || rank >= members.size())) {
            throw new NotJudged("the window has no rank " + op.get("target_rank"));
        }
        Rank owner = rank < 0 ? op.rank : job.ranks().get(members.get((int) rank));
        Optional<Op> made = Optional.ofNullable(owner)
                .map(each -> each.windows.get(op.find("scope").orElse("")));
        boolean exact =
                made.filter(each -> each.call != Call.WIN_CREATE_DYNAMIC).isPresent() && op.has("target_disp");
        Expr.Apply window = made.map(each -> exact || each.call == Call.WIN_CREATE_DYNAMIC
                        ? terms.apply(each, Map.of())
                        : Terms.call(each.call, each.form, reach(op), 1))
                .orElseGet(() -> Terms.call(Call.WIN_ALLOCATE, Form.PLAIN, reach(op), 1));
        boolean alone = rank < 0 || op.rank.equals(owner);
        Map<String, Expr> given = new HashMap<>(Map.of("win", window));
        if (rank >= 0) {
            given.put(
                    "target_rank", alone ? Expr.number(0) : new Expr.PerRank(List.of(Expr.number(1), Expr.number(0))));
        }
        if (!exact) {
            given.put("target_disp", Expr.number(0));
        }
        if (op.is("op", "NO_OP") && op.has("result_datatype")) {
            given.put("origin_count", Expr.number(0));
            given.put("origin_datatype", terms.argument(op, "result_datatype"));
        }
        List<Expr.Apply> statements = new ArrayList<>(List.of(window));
        if (window.call() == Call.WIN_CREATE_DYNAMIC) {
            statements.add(Terms.call(Call.WIN_ATTACH, Form.PLAIN, window, 0, reach(op)));
        }
        statements.add(terms.apply(op, given));
        // On one rank a library may take another component than the program had.
        Operation operation = alone && members.size() > 1 && rank >= 0
                ? Operation.of(List.of(op), 2, withOwnRank(statements))
                : Operation.of(List.of(op), Math.min(2, members.size()), statements);
        return exact && job.apart()
                ? operation
                : operation.atMost(Operation.Fidelity.LIKE, "it is tried at the start of a window of its own");
    }

    private static List<Expr.Apply> withOwnRank(List<Expr.Apply> statements) {
        Expr.Apply access = statements.get(statements.size() - 1);
        List<Expr> parts = new ArrayList<>(access.parts());
        parts.set(access.call().positionOf("target_rank"), new Expr.PerRank(List.of(Expr.number(0), Expr.number(1))));
        return Stream.concat(statements.stream().limit(statements.size() - 1L), Stream.of(access.withParts(parts)))
                .toList();
    }

    /** How much of a window the target buffer needs. */
    private long reach(Op op) {
        return terms.map(terms.argument(op, op.has("datatype") ? "datatype" : "target_datatype"))
                .map(map -> map.times(Math.max(0, op.number("target_count", 1))).trueBounds())
                .map(entries -> Math.max(1, entries.high().longValue()))
                .orElse(1L);
    }
}
