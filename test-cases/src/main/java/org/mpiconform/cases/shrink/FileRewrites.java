package org.mpiconform.cases.shrink;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;

/** What a call on a file can be replaced by. */
final class FileRewrites {
    private FileRewrites() {}

    static Stream<Expr> of(Expr.Apply apply) {
        List<Expr> a = apply.parts();
        return switch (apply.call()) {
            case FILE_OPEN -> Stream.of(Rewrites.call(Call.FILE_OPEN, Expr.symbol("RDWR"), a.get(1)));
            case FILE_SET_VIEW -> plainerViews(a);
            case FILE_SEEK, FILE_SEEK_SHARED ->
                Stream.of(Rewrites.call(apply.call(), a.get(0), a.get(1), Expr.symbol("SEEK_SET")));
            default -> apply.call().access().stream().flatMap(access -> plainerAccesses(apply, access));
        };
    }

    /** Changes that must be made throughout a case at once. */
    static Stream<Sketch> throughout(Sketch sketch) {
        List<Expr.Apply> calls = sketch.expressions().stream()
                .filter(Expr.Apply.class::isInstance)
                .map(Expr.Apply.class::cast)
                .toList();
        if (calls.stream().noneMatch(apply -> apply.call().usesFile())) {
            return Stream.empty();
        }
        Stream<Sketch> givenTypes = calls.stream()
                .filter(apply -> !apply.call().field().isEmpty())
                .flatMap(returned -> calls.stream()
                        .filter(apply -> apply.call() == Call.FILE_SET_VIEW)
                        .map(view -> sketch.replacing(
                                returned, view.argument(returned.call().field()))));
        // These are all narrower in external32 than in memory.
        Stream<Sketch> narrowed = Stream.of("WCHAR", "UNSIGNED_LONG")
                .map(type -> sketch.replacing(Expr.symbol(type), Expr.symbol("LONG")));
        return Stream.of(givenTypes, Stream.of(sketch.mapped(sketch.ranks(), FileRewrites::unshared)), narrowed)
                .flatMap(sketches -> sketches);
    }

    private static Expr unshared(Expr expr) {
        Expr inner = expr.mapParts(FileRewrites::unshared);
        if (!(inner instanceof Expr.Apply apply) || !apply.call().usesSharedPointer()) {
            return inner;
        }
        return new Expr.Apply(
                Call.valueOf(apply.call().name().replace("_SHARED", "").replace("_ORDERED", "_ALL")),
                apply.form(),
                apply.parts());
    }

    /** The plainest filetypes without holes and with them, and a view counted in its basic type. */
    private static Stream<Expr> plainerViews(List<Expr> a) {
        Expr etype = a.get(2);
        Expr basic = etype.all()
                .filter(part -> Sort.TYPE.symbols().contains(part.toString()))
                .findFirst()
                .orElse(etype);
        return Stream.of(
                        List.of(etype, etype),
                        List.of(basic, a.get(3)),
                        List.of(basic, Rewrites.call(Call.VECTOR, 2, 1, 2, basic)))
                .map(types ->
                        Rewrites.call(Call.FILE_SET_VIEW, a.get(0), a.get(1), types.get(0), types.get(1), a.get(4)));
    }

    /** The same buffer through each access that the table lists earlier. */
    private static Stream<Expr> plainerAccesses(Expr.Apply apply, Access access) {
        Expr offset = access.positioning() == Access.Positioning.EXPLICIT ? apply.argument("offset") : Expr.number(0);
        return Arrays.stream(Call.values())
                .filter(call -> call.compareTo(apply.call()) < 0
                        && call.access()
                                .filter(other -> isPlainer(other, access))
                                .isPresent())
                .map(call -> new Expr.Apply(
                        call,
                        apply.form(),
                        call.parameters().stream()
                                .map(parameter ->
                                        parameter.name().equals("offset") ? offset : apply.argument(parameter.name()))
                                .toList()));
    }

    /** Trading one trait for another could lead to another fault. A split access is a kind of nonblocking one. */
    private static boolean isPlainer(Access other, Access access) {
        return (access.writes() || !other.writes())
                && (access.collective() || !other.collective())
                && other.timing().compareTo(access.timing()) <= 0
                && (other.positioning() == access.positioning()
                        || other.positioning() == Access.Positioning.INDIVIDUAL);
    }
}
