package org.mpiconform.cases.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.cases.Place;
import org.mpiconform.cases.Statement;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Sort;

/** A case that is being put together. */
final class Draft {
    private static final Place PLACE = new Place(RandomCases.FILE, 1, 1);

    final int ranks;
    final List<Statement> statements = new ArrayList<>();

    Draft(int ranks) {
        this.ranks = ranks;
    }

    /** An argument is an expression, a number, the name of a constant, or a list or array of these. Optional ones may be left out. */
    static Expr.Apply call(Call call, Object... arguments) {
        Expr[] parts = new Expr[call.parameters().size()];
        for (int i = 0; i < parts.length; i++) {
            Parameter parameter = call.parameters().get(i);
            parts[i] = i < arguments.length && parameter.sort() != Sort.COMM
                    ? expr(arguments[i])
                    : new Expr.Constant(parameter.byDefault());
        }
        return new Expr.Apply(call, Form.PLAIN, Expr.list(parts));
    }

    /** A call whose arguments, optional ones too, come from their parameters. */
    static Expr.Apply call(Call call, Form form, Function<Parameter, Object> argument) {
        return new Expr.Apply(
                call,
                form,
                Expr.list(call.parameters().stream()
                        .map(argument)
                        .map(Draft::expr)
                        .toArray(Expr[]::new)));
    }

    static Expr usual(Parameter parameter) {
        return new Expr.Constant(parameter.byDefault());
    }

    private static Expr expr(Object argument) {
        if (argument instanceof Number number) {
            return Expr.number(number.longValue());
        }
        if (argument instanceof String name) {
            return Expr.symbol(name);
        }
        if (argument instanceof Expr given) {
            return given;
        }
        Expr[] parts;
        if (argument instanceof long[] numbers) {
            parts = new Expr[numbers.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = Expr.number(numbers[i]);
            }
        } else {
            Object[] items = argument instanceof Object[] array ? array : ((List<?>) argument).toArray();
            parts = new Expr[items.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = expr(items[i]);
            }
        }
        return new Expr.Array(Expr.list(parts));
    }

    Expr perRank(IntFunction<Object> value) {
        List<Expr> values = IntStream.range(0, ranks)
                .mapToObj(rank -> expr(value.apply(rank)))
                .toList();
        return Set.copyOf(values).size() == 1 ? values.get(0) : new Expr.PerRank(values);
    }

    void add(Call call, Object... arguments) {
        add("", call(call, arguments));
    }

    /** A constant needs no name. */
    Expr add(String name, Expr made) {
        if (!(made instanceof Expr.Apply apply)) {
            return made;
        }
        statements.add(new Statement(
                name, apply, List.of(), new Place(PLACE.file(), statements.size() + (ranks > 1 ? 3 : 2), 3)));
        return new Expr.Variable(name);
    }

    Case toCase(String id) {
        return new Case(id, "", List.of(), ranks, false, statements, PLACE);
    }
}
