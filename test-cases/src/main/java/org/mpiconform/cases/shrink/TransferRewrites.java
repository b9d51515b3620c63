package org.mpiconform.cases.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Transfer;

/** Simpler messages, one-sided calls and reductions. A call gives way to a plainer one of its kind. */
final class TransferRewrites {
    /** Parameters that mean the same in different calls. */
    private static final List<List<String>> SYNONYMS = List.of(
            List.of("count", "recvcount", "sendcount", "origin_count"),
            List.of("datatype", "recvtype", "sendtype", "origin_datatype", "target_datatype"));

    private TransferRewrites() {}

    static Stream<Expr> of(Expr.Apply apply) {
        Transfer kind = apply.call().transfer();
        if (apply.call() == Call.OP_CREATE) {
            return Stream.of(Rewrites.call(Call.OP_CREATE, Expr.symbol("ADD_FN"), 1));
        }
        if (kind == Transfer.NONE) {
            return Stream.empty();
        }
        List<Call> plainer = kind.isReduction()
                ? List.of(Call.REDUCE_LOCAL, Call.ALLREDUCE, Call.REDUCE, Call.REDUCE_SCATTER_BLOCK)
                : kind.computes()
                        ? List.of(Call.ACCUMULATE, Call.GET_ACCUMULATE)
                        : kind.isMessage()
                                ? List.of(Call.SENDRECV, Call.RECV)
                                : List.of(kind == Transfer.PUT ? Call.PUT : Call.GET);
        Stream<Expr> forms = Stream.of(apply.form().narrow(), Form.NONBLOCKING)
                .filter(form -> apply.call().since(form).isPresent())
                .map(form -> new Expr.Apply(apply.call(), form, apply.parts()));
        return Stream.of(plainer.stream().flatMap(call -> as(call, apply)), forms, plainerChoices(apply))
                .flatMap(each -> each);
    }

    /** Another call with the same arguments, as far as it has them. */
    private static Stream<Expr> as(Call call, Expr.Apply like) {
        List<Expr> arguments = call.parameters().stream()
                .map(parameter -> given(like, parameter).orElseGet(() -> usual(parameter)))
                .toList();
        return Stream.of(Form.PLAIN, like.form(), Form.NONBLOCKING)
                .distinct()
                .filter(form -> call.since(form).isPresent())
                .map(form -> new Expr.Apply(call, form, arguments));
    }

    private static Optional<Expr> given(Expr.Apply like, Parameter wanted) {
        Set<String> own = like.call().parameters().stream().map(Parameter::name).collect(Collectors.toSet());
        return Stream.concat(
                        Stream.of(wanted.name()),
                        SYNONYMS.stream()
                                .filter(names -> names.contains(wanted.name()))
                                .flatMap(List::stream))
                .filter(own::contains)
                .findFirst()
                .map(like::argument)
                .or(() -> wanted.sort() == Sort.TYPE
                        ? Optional.of(like.argument(own.contains("datatype") ? "datatype" : "origin_datatype"))
                        : Optional.empty());
    }

    private static Expr usual(Parameter parameter) {
        return switch (parameter.sort()) {
            case COUNT -> Expr.number(1);
            case OP -> Expr.symbol("REPLACE");
            default -> new Expr.Constant(parameter.byDefault());
        };
    }

    /** Operations of one kind share code. One of another kind could have a fault of its own. */
    private static String firstOfItsKind(String operation) {
        return switch (operation) {
            case "MIN" -> "MAX";
            case "LOR", "LXOR" -> "LAND";
            case "BOR", "BXOR" -> "BAND";
            case "MINLOC" -> "MAXLOC";
            default -> "SUM";
        };
    }

    /** A plainer operation or kind of epoch. */
    private static Stream<Expr> plainerChoices(Expr.Apply apply) {
        return IntStream.range(0, apply.parts().size()).boxed().flatMap(i -> {
            Sort sort = apply.call().parameters().get(i).sort();
            Stream<String> names = sort == Sort.OP
                    ? Stream.of("SUM", firstOfItsKind(apply.parts().get(i).toString()))
                    : sort.isChoice() ? sort.symbols().stream().limit(2) : Stream.empty();
            return names.map(name -> {
                List<Expr> parts = new ArrayList<>(apply.parts());
                parts.set(i, Expr.symbol(name));
                return apply.withParts(parts);
            });
        });
    }
}
