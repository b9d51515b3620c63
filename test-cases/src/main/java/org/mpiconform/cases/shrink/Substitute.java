package org.mpiconform.cases.shrink;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;

/**
 * A case that differs from another in one respect. It need not be smaller, nor a correct program.
 *
 * @param advice how a user would make the same change, if it leaves the program's meaning as it is; otherwise blank
 */
public record Substitute(Sketch sketch, String advice) {
    private static final int MAX_NUMBERS = 16;

    /** Those that a library is likely to compute alike. */
    private static final List<List<String>> OPERATIONS = List.of(
            List.of("PROD"),
            List.of("MAX", "MIN"),
            List.of("LAND", "LOR", "LXOR"),
            List.of("BAND", "BOR", "BXOR"),
            List.of("MAXLOC", "MINLOC"),
            List.of("REPLACE", "NO_OP"));

    /** Those with advice come first, the least intrusive at the head. */
    public static List<Substitute> of(Sketch sketch, Model model) {
        List<Expr> all = sketch.expressions();
        List<Expr.Apply> calls = all.stream()
                .filter(Expr.Apply.class::isInstance)
                .map(Expr.Apply.class::cast)
                .toList();
        return Stream.of(
                        calls.stream().flatMap(call -> forms(sketch, call)),
                        calls.stream().flatMap(call -> accesses(sketch, call)),
                        calls.stream().flatMap(call -> separateBuffers(sketch, call)),
                        all.stream().flatMap(type -> Respellings.of(sketch, type, model)),
                        all.stream()
                                .flatMap(type -> new OtherBasics(Architecture.like(model.platform())).of(sketch, type)),
                        all.stream().flatMap(operation -> operations(sketch, operation)),
                        calls.stream().flatMap(Respellings::asCStructs).map(change -> change.apply(sketch)),
                        calls.stream().flatMap(call -> numbers(sketch, call)))
                .flatMap(some -> some)
                .filter(each ->
                        !each.sketch.equals(sketch) && !each.sketch.statements().isEmpty())
                .distinct()
                .toList();
    }

    private static Stream<Substitute> forms(Sketch sketch, Expr.Apply call) {
        return Stream.of(Form.PLAIN, Form.NONBLOCKING)
                .filter(form -> form.timing() != call.form().timing()
                        && call.call().since(form).isPresent())
                .map(form -> new Substitute(
                        sketch.replacing(call, new Expr.Apply(call.call(), form, call.parts(), call.binding())),
                        "call " + form.cName(call.call().cName()) + " instead"));
    }

    /** Another access that starts at the same place. */
    private static Stream<Substitute> accesses(Sketch sketch, Expr.Apply call) {
        return call.call().access().stream()
                .filter(own -> own.positioning() != Access.Positioning.SHARED)
                .flatMap(own -> Arrays.stream(Call.values())
                        .filter(other -> other.access()
                                .filter(access -> access.writes() == own.writes()
                                        && access.positioning() == own.positioning()
                                        && (own.collective() || !access.collective())
                                        && access.timing() == Access.Timing.BLOCKING)
                                .isPresent()))
                .map(other -> new Substitute(
                        sketch.replacing(call, new Expr.Apply(other, call.form(), call.parts(), call.binding())),
                        "call " + other.cName() + " instead"));
    }

    private static Stream<Substitute> separateBuffers(Sketch sketch, Expr.Apply call) {
        return Stream.of(call)
                .filter(reduction -> reduction.call().transfer().isReduction())
                .map(reduction -> new Substitute(
                        sketch.replacing(Expr.Constant.IN_PLACE, Expr.symbol("SEPARATE")),
                        "pass a send buffer, and not MPI_IN_PLACE"));
    }

    private static Stream<Substitute> operations(Sketch sketch, Expr operation) {
        return OPERATIONS.stream()
                .filter(kin -> operation instanceof Expr.Constant && kin.contains(operation.toString()))
                .flatMap(kin -> Stream.concat(Stream.of("SUM"), kin.stream()))
                .map(other -> new Substitute(sketch.replacing(operation, Expr.symbol(other)), ""));
    }

    /** The numbers around each; and around equal ones together, such as the counts of both sides. */
    private static Stream<Substitute> numbers(Sketch sketch, Expr.Apply call) {
        Stream<Expr> together = call.parts().stream()
                .filter(part -> Collections.frequency(call.parts(), part) > 1)
                .distinct()
                .flatMap(part ->
                        around(part).map(number -> call.mapParts(other -> other.equals(part) ? number : other)));
        return call.all().filter(Expr.Constant.class::isInstance).count() > MAX_NUMBERS
                        && call.call().isCollective()
                ? Stream.empty()
                : Stream.concat(together, Rewrites.eachLeaf(call, (parameter, leaf) -> around(leaf)))
                        .map(changed -> new Substitute(sketch.replacing(call, changed), ""));
    }

    private static Stream<Expr> around(Expr leaf) {
        if (!(leaf instanceof Expr.Constant c && c.value() instanceof Value.Num number)) {
            return Stream.empty();
        }
        long n = number.value();
        return LongStream.of(2 * n, n + 8, n + 4, n + 1, n - 1, n - 4, n - 8, 3 * n, -n)
                .filter(other -> other != n && (other == (int) other || n != (int) n))
                .mapToObj(Expr::number);
    }
}
