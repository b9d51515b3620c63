package org.mpiconform.cases.shrink;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** What one expression can be replaced by. */
final class Rewrites {
    private static final int LONGEST_TAKEN_APART = 8;

    private Rewrites() {}

    static Expr.Apply call(Call call, Object... arguments) {
        return new Expr.Apply(
                call,
                Form.PLAIN,
                Arrays.stream(arguments)
                        .map(a -> a instanceof Expr expr ? expr : Expr.number(((Number) a).longValue()))
                        .toList());
    }

    private static Expr numbers(long... values) {
        return new Expr.Array(Arrays.stream(values).<Expr>mapToObj(Expr::number).toList());
    }

    private static List<Expr> typesIn(Expr.Apply apply) {
        List<Expr> types = new ArrayList<>();
        for (int i = 0; i < apply.parts().size(); i++) {
            Parameter parameter = apply.call().parameters().get(i);
            if (parameter.sort() == Sort.TYPE) {
                types.addAll(
                        parameter.array() && apply.parts().get(i) instanceof Expr.Array array
                                ? array.parts()
                                : parameter.array()
                                        ? List.of()
                                        : List.of(apply.parts().get(i)));
            }
        }
        return types.stream().distinct().toList();
    }

    /** A made type gives way to a predefined one, or to one that it was made of. */
    static Stream<Expr> smallerTypes(Architecture architecture, Expr expr) {
        if (!(expr instanceof Expr.Apply apply) || apply.call().result() != Sort.TYPE) {
            return Stream.empty();
        }
        Expr.Apply maker = apply.call() == Call.TYPE_MEMBER && apply.parts().get(0) instanceof Expr.Apply decoded
                ? decoded
                : apply;
        Stream<Expr> inner = maker.call().isConstructor() || maker.call().usesFile()
                ? typesIn(maker).stream()
                : Kin.ofKind(architecture, maker);
        Expr empty = call(Call.CONTIGUOUS, 0, Expr.symbol("INT"));
        return Stream.of(Kin.plainest().limit(1), inner, Stream.of(empty, call(Call.RESIZED, empty, 0, 8)))
                .flatMap(types -> types);
    }

    static Stream<Expr> simplerCalls(Expr expr) {
        if (!(expr instanceof Expr.Apply apply)) {
            return Stream.empty();
        }
        boolean fitsPlain = apply.all()
                .noneMatch(part -> part instanceof Expr.Constant c
                        && c.value() instanceof Value.Num n
                        && n.value() != (int) n.value());
        Stream<Expr> plain = Stream.concat(
                Arrays.stream(Binding.values()).limit(2).map(apply::in),
                fitsPlain
                        ? Stream.of(new Expr.Apply(apply.call(), Form.PLAIN, apply.parts(), apply.binding()))
                        : Stream.empty());
        if (apply.call().isConstructor()) {
            Stream<Expr> oneCopy = typesIn(apply).stream()
                    .filter(old -> apply.form() != Form.PLAIN)
                    .map(old -> new Expr.Apply(Call.CONTIGUOUS, apply.form(), List.of(Expr.number(1), old)));
            return Stream.of(
                            plain,
                            oneCopy,
                            asIndexed(apply),
                            typesIn(apply).stream().flatMap(Rewrites::plainConstructors))
                    .flatMap(calls -> calls);
        }
        return Stream.of(
                        plain,
                        fitsPlain
                                ? otherMovers(apply)
                                        .map(other -> other instanceof Expr.Apply call
                                                        && call.call().isInFortran()
                                                ? call.in(apply.binding())
                                                : other)
                                : Stream.<Expr>empty(),
                        FileRewrites.of(apply),
                        CollectiveRewrites.of(apply),
                        TransferRewrites.of(apply))
                .flatMap(calls -> calls);
    }

    /** A struct whose members have one type. */
    private static Stream<Expr> asIndexed(Expr.Apply apply) {
        return apply.call() == Call.STRUCT && typesIn(apply).size() == 1
                ? Stream.of(new Expr.Apply(
                        Call.HINDEXED,
                        apply.form(),
                        List.of(
                                apply.parts().get(0),
                                apply.parts().get(1),
                                typesIn(apply).get(0))))
                : Stream.empty();
    }

    /** The simplest type with each trait that a constructor can give. */
    private static Stream<Expr> plainConstructors(Expr old) {
        return Stream.of(
                call(Call.CONTIGUOUS, 1, old),
                call(Call.CONTIGUOUS, 2, old),
                call(Call.VECTOR, 2, 1, 2, old),
                call(Call.VECTOR, 2, 2, 3, old),
                call(Call.VECTOR, 2, 1, -1, old),
                call(Call.INDEXED_BLOCK, 1, numbers(1), old),
                call(Call.INDEXED_BLOCK, 1, numbers(1, 0), old),
                call(Call.INDEXED, numbers(1, 2), numbers(0, 2), old),
                call(Call.RESIZED, old, 0, 8),
                call(Call.RESIZED, old, 0, 1),
                call(Call.RESIZED, old, 0, -8),
                call(Call.CONTIGUOUS, 8, old),
                call(Call.VECTOR, 1, 0, 0, old));
    }

    private static Stream<Expr> otherMovers(Expr.Apply apply) {
        List<Expr> a = apply.parts();
        return switch (apply.call()) {
            case SENDRECV_FREED, SEND_PACKED, RECV_PACKED -> Stream.of(new Expr.Apply(Call.SENDRECV, Form.PLAIN, a));
            case PROBE -> Stream.of(call(Call.SENDRECV, a.get(0), a.get(1), a.get(0), a.get(1)));
            case SENDRECV ->
                Stream.of(
                        call(Call.SENDRECV, a.get(0), a.get(1), a.get(0), a.get(1)),
                        call(Call.SENDRECV, a.get(2), a.get(3), a.get(2), a.get(3)),
                        call(Call.SENDRECV, 1, a.get(3), 1, a.get(3)));
            case GET_COUNT, GET_ELEMENTS ->
                a.get(0) instanceof Expr.Apply status && status.call().usesFile()
                        ? Stream.of(call(Call.GET_COUNT, a.get(0), a.get(1)))
                        : Stream.of(countingOneCopy(apply), call(Call.GET_COUNT, a.get(0), a.get(1)));
            case GET_ADDRESS -> Stream.of(a.get(0));
            case WIN_ALLOCATE, WIN_ALLOCATE_SHARED ->
                Stream.of(
                        call(Call.WIN_CREATE, a.get(0), a.get(1), 0, a.get(2)),
                        new Expr.Apply(Call.WIN_ALLOCATE, Form.PLAIN, a));
            case UNPACK -> Stream.of(new Expr.Apply(Call.PACK, Form.PLAIN, a));
            case UNPACK_EXTERNAL -> Stream.of(new Expr.Apply(Call.PACK_EXTERNAL, Form.PLAIN, a));
            default -> Stream.empty();
        };
    }

    /** The same query about a message of one copy of its type. */
    static Expr.Apply countingOneCopy(Expr.Apply query) {
        Expr type = query.parts().get(1);
        return call(query.call(), call(Call.SENDRECV, 1, type, 1, type), type);
    }

    /** For a statement: a message shows as the packing of one side or the unpacking of the other. */
    static Stream<Expr.Apply> halves(Expr.Apply statement) {
        List<Expr> a = statement.parts();
        return statement.call() == Call.SENDRECV && statement.form() == Form.PLAIN
                ? Stream.of(call(Call.PACK, a.get(0), a.get(1), 0), call(Call.UNPACK, a.get(2), a.get(3), 0))
                : Stream.empty();
    }

    /** Drops the same elements from all arrays of a call: half of long ones, one of short ones. */
    static Stream<Expr> shorterArrays(Expr expr) {
        if (!(expr instanceof Expr.Apply apply)
                || apply.call().isCollective()
                || apply.call() == Call.DIST_GRAPH_CREATE_ADJACENT
                || apply.parts().stream().anyMatch(Expr.PerRank.class::isInstance)) {
            return Stream.empty();
        }
        int length = apply.parts().stream()
                .filter(Expr.Array.class::isInstance)
                .mapToInt(array -> array.parts().size())
                .max()
                .orElse(0);
        int piece = length > LONGEST_TAKEN_APART ? length / 4 : 1;
        return IntStream.iterate(0, start -> start < length, start -> start + piece)
                .mapToObj(start -> apply.mapParts(part -> {
                    if (!(part instanceof Expr.Array array)) {
                        return part;
                    }
                    List<Expr> rest = new ArrayList<>(array.parts());
                    rest.subList(start, Math.min(length, start + piece)).clear();
                    return new Expr.Array(rest);
                }));
    }

    /** A named type everywhere at once, then each argument of a call by itself. */
    static Stream<Expr> plainerLeaves(Architecture architecture, Expr expr) {
        if (expr instanceof Expr.Apply apply) {
            return eachLeaf(
                    apply,
                    (parameter, leaf) -> parameter.sort() == Sort.TYPE
                            ? plainerLeaves(architecture, leaf)
                            : parameter.sort() == Sort.ORDER ? Stream.of(Expr.symbol("C")) : Stream.empty());
        }
        if (expr instanceof Expr.Constant constant && constant.value() instanceof Value.Text text) {
            return Stream.of(
                    new Expr.Constant(new Value.Text("native")),
                    new Expr.Constant(new Value.Text("a")),
                    new Expr.Constant(
                            new Value.Text(text.text().substring(0, text.text().length() / 2))));
        }
        boolean type = expr instanceof Expr.Constant && Sort.TYPE.symbols().contains(expr.toString());
        return type ? Kin.of(architecture, expr.toString()) : Stream.empty();
    }

    /** Equal numbers of a call together, such as the counts of both sides; then each by itself. */
    static Stream<Expr> smallerNumbers(Expr expr) {
        if (!(expr instanceof Expr.Apply apply)) {
            return Stream.empty();
        }
        Stream<Expr> together = apply.parts().stream()
                .filter(part -> Collections.frequency(apply.parts(), part) > 1)
                .distinct()
                .flatMap(part -> smaller(part, false)
                        .map(number -> apply.mapParts(other -> other.equals(part) ? number : other)));
        return Stream.concat(
                Stream.concat(shifted(apply), together),
                eachLeaf(
                        apply,
                        (parameter, leaf) -> smaller(
                                leaf,
                                parameter.sort() == Sort.BYTES
                                        || parameter.sort() == Sort.DISPLACEMENT
                                        || parameter.sort() == Sort.BYTE_DISPL
                                        || parameter.sort() == Sort.VIEW_START
                                        || (parameter.sort() == Sort.OFFSET
                                                && parameter.name().equals("size")))));
    }

    /** All displacements move together, so that the least comes as near to zero as its alignment allows. */
    private static Stream<Expr> shifted(Expr.Apply apply) {
        if (apply.call().parameters().stream()
                .noneMatch(parameter -> parameter.name().equals("displacements"))) {
            return Stream.empty();
        }
        Expr given = apply.argument("displacements");
        long[] numbers = given.parts().stream()
                .flatMap(part -> part instanceof Expr.Constant c && c.value() instanceof Value.Num n
                        ? Stream.of(n)
                        : Stream.empty())
                .mapToLong(Value.Num::value)
                .toArray();
        if (!(given instanceof Expr.Array) || numbers.length < given.parts().size()) {
            return Stream.empty();
        }
        long least = Arrays.stream(numbers).min().orElse(0);
        return LongStream.of(least, Math.floorDiv(least, Long.BYTES) * Long.BYTES)
                .distinct()
                .filter(by -> by != 0)
                .mapToObj(by -> with(
                        apply,
                        apply.call().positionOf("displacements"),
                        numbers(Arrays.stream(numbers)
                                .map(number -> number - by)
                                .toArray())));
    }

    /** Bytes keep their alignment, so that a case does not drift into a question about padding. */
    private static Stream<Expr> smaller(Expr leaf, boolean bytes) {
        if (!(leaf instanceof Expr.Constant constant && constant.value() instanceof Value.Num number)) {
            return Stream.empty();
        }
        long n = number.value();
        long unit = !bytes ? 1 : n % 8 == 0 ? 8 : n % 4 == 0 ? 4 : 1;
        LongStream plain = bytes ? LongStream.of(0, 4, 8, 16, -4, -8) : LongStream.of(0, 1, 2, 3, -1);
        return LongStream.concat(
                        plain,
                        LongStream.of(n < 0 && -n == (int) -n ? -n : n, n / unit / 2 * unit, n - Long.signum(n) * unit))
                .distinct()
                .filter(other -> other != n)
                .mapToObj(Expr::number);
    }

    static Stream<Expr> eachLeaf(Expr.Apply apply, BiFunction<Parameter, Expr, Stream<Expr>> change) {
        return IntStream.range(0, apply.parts().size()).boxed().flatMap(i -> {
            Parameter parameter = apply.call().parameters().get(i);
            return within(apply.parts().get(i), leaf -> change.apply(parameter, leaf))
                    .map(part -> with(apply, i, part));
        });
    }

    private static Stream<Expr> within(Expr argument, Function<Expr, Stream<Expr>> change) {
        if (argument instanceof Expr.Apply || argument.parts().size() > LONGEST_TAKEN_APART) {
            return Stream.empty();
        }
        if (argument instanceof Expr.Constant) {
            return change.apply(argument);
        }
        return IntStream.range(0, argument.parts().size())
                .boxed()
                .flatMap(i -> within(argument.parts().get(i), change).map(part -> with(argument, i, part)));
    }

    private static Expr with(Expr whole, int index, Expr part) {
        List<Expr> parts = new ArrayList<>(whole.parts());
        parts.set(index, part);
        return whole.withParts(parts);
    }
}
