package org.mpiconform.runner.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;

/** Makes cases of the calls that one rank makes alone: on types, packed data and statuses. */
final class LocalCalls {
    private final Terms terms;
    private final FileCalls files;

    LocalCalls(Terms terms, FileCalls files) {
        this.terms = terms;
        this.files = files;
    }

    Operation of(Op op) {
        return switch (op.call) {
            case GET_COUNT, GET_ELEMENTS -> count(op);
            case TYPE_GET_CONTENTS -> alone(op, terms.apply(op, Map.of("spare", Expr.number(spare(op)))));
            default -> alone(op, terms.apply(op, Map.of()));
        };
    }

    private static Operation alone(Op op, Expr.Apply statement) {
        return Operation.of(List.of(op), 1, List.of(statement));
    }

    private long spare(Op op) {
        Expr type = terms.argument(op, "datatype");
        long members = !(type instanceof Expr.Apply made) || !made.call().isConstructor()
                ? 0
                : made.call() == Call.STRUCT ? made.argument("types").parts().size() : 1;
        return Math.max(0, Math.min(Byte.MAX_VALUE, op.number("max_datatypes", 0) - members));
    }

    /** Requests are not followed, so a status that no file access has just given is taken for that of a message. */
    private Operation count(Op op) {
        Expr type = terms.argument(op, "datatype");
        Op access = op.rank.ops.get(op.find("access").orElse(""));
        if (access != null) {
            Operation read = files.of(List.of(access));
            List<Expr.Apply> statements = new ArrayList<>(read.sketch().statements());
            statements.add(Terms.call(op.call, op.form, statements.get(statements.size() - 1), type));
            return Operation.of(List.of(op), 1, statements).atMost(Operation.Fidelity.LIKE, read.note());
        }
        TypeMap map = terms.map(type).orElseThrow(() -> new NotJudged("its type is erroneous, or too large"));
        long size = map.size().longValue();
        long bytes = op.number("bytes", size);
        long copies = size == 0 ? 1 : (bytes + size - 1) / size;
        List<Expr> sent = List.of(Expr.number(copies), type);
        if (size > 0 && bytes % size != 0) {
            Basic basic = map.census().types().get(0);
            if (map.census().types().size() > 1 || Named.withSymbol(basic.id()).isEmpty()) {
                throw new NotJudged("it counts a part of one copy of a type that has several basic types");
            }
            sent = List.of(Expr.number(bytes / basic.size()), Expr.symbol(basic.id()));
        }
        Expr.Apply message = Terms.call(Call.SENDRECV, Form.PLAIN, sent.get(0), sent.get(1), copies, type);
        Operation counted = alone(op, Terms.call(op.call, op.form, message, type));
        return op.rank.ops.values().stream().anyMatch(LocalCalls::givesItsOwnStatus)
                ? counted.atMost(
                        Operation.Fidelity.GUESSED, "the status may be that of a request which is not followed")
                : counted.atMost(Operation.Fidelity.LIKE, "");
    }

    private static boolean givesItsOwnStatus(Op op) {
        return op.call
                        .access()
                        .filter(access -> access.timing() != Access.Timing.BLOCKING)
                        .isPresent()
                || (op.form.timing() == Form.Timing.NONBLOCKING
                        && (op.call == Call.SENDRECV || op.call == Call.SENDRECV_REPLACE));
    }
}
