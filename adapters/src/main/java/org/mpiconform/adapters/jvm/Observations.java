package org.mpiconform.adapters.jvm;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Notation;

/** Writes what a step has seen of numbers and handles, as observations.c does. */
final class Observations {
    private final Calls calls;
    private final Library library;
    private final Routines routines;
    private final Variables variables;

    Observations(Calls calls, Routines routines, Variables variables) {
        this.calls = calls;
        this.library = calls.library;
        this.routines = routines;
        this.variables = variables;
    }

    List<Value> measures(@Nullable Object type) {
        @Nullable Object[] size = calls.call(calls.has("MPI_Type_size_x") ? "MPI_Type_size_x" : "MPI_Type_size", type);
        @Nullable Object[] bounds = calls.call("MPI_Type_get_extent", type);
        @Nullable Object[] trueBounds = calls.call("MPI_Type_get_true_extent", type);
        return List.of(count(size[1]), bound(bounds[1]), count(bounds[2]), bound(trueBounds[1]), count(trueBounds[2]));
    }

    Value of(Notation notation, List<Value> a) {
        return switch (notation) {
            case NUMBER, FLAG -> number(variables.get(a.get(0)));
            case COUNT, AT_LEAST -> count(variables.get(a.get(0)));
            case ADDRESS -> variables.aint(variables.number(a.get(0)));
            case BOUND -> bound(variables.get(a.get(0)));
            case CONSTANT ->
                a.stream()
                        .skip(1)
                        .filter(name -> Objects.equals(variables.get(name), variables.get(a.get(0))))
                        .findFirst()
                        .orElseGet(() -> number(variables.get(a.get(0))));
            case HANDLE -> a.get(isNull(variables.get(a.get(0))) ? 1 : 2);
            case COMBINER -> new Value.Sym(String.valueOf(variables.get(a.get(0))));
            case TYPE_NAME -> {
                Object type = variables.get(a.get(0));
                yield type == null
                        ? Value.DATATYPE_NULL
                        : new Value.Sym(library.nameOf(type).orElse("UNNAMED"));
            }
            case TEXT -> new Value.Text(String.valueOf(variables.get(a.get(0))));
            // Errors are exceptions here, so no call has an error field to change.
            case ERROR_FIELD -> new Value.Sym("UNCHANGED");
            case LITERAL -> a.get(0);
            case DISTANCE -> {
                long pointer = variables.address(a.get(0)).number();
                yield pointer == 0 && a.size() > 3
                        ? a.get(3)
                        : Value.of(pointer - variables.address(a.get(1)).number());
            }
            case OWNER ->
                Value.of(
                        variables.number(a.get(0)) > 0
                                ? variables.address(a.get(1)).load(1)[0] - 1
                                : -1);
            case NUMBERS -> items(a, Observations::number);
            case ADDRESSES -> items(a, item -> variables.aint((Long) item));
            case TYPES -> items(a, this::returned);
            case DELETIONS ->
                Value.numbers(variables.deleted.stream()
                        .mapToLong(Long::longValue)
                        .sorted()
                        .toArray());
            default -> throw library.lacks("such special constants");
        };
    }

    private boolean isNull(@Nullable Object handle) {
        if (Spelling.UNKNOWN.equals(handle)) {
            throw library.lacks("the variable that freeing a handle makes null");
        }
        return library.isNull(handle);
    }

    private static Value number(@Nullable Object number) {
        return Value.of(((Number) Objects.requireNonNull(number)).longValue());
    }

    private Value count(@Nullable Object count) {
        return Objects.equals(count, variables.get(Value.UNDEFINED)) ? Value.UNDEFINED : number(count);
    }

    private Value bound(@Nullable Object bound) {
        return count(bound) instanceof Value.Num number ? variables.aint(number.value()) : Value.UNDEFINED;
    }

    private Value items(List<Value> a, Function<Object, Value> item) {
        Object array = Objects.requireNonNull(variables.get(a.get(0)));
        return new Value.Items(IntStream.range(0, (int) variables.number(a.get(1)))
                .mapToObj(i -> item.apply(Array.get(array, i)))
                .toList());
    }

    private Value returned(Object type) {
        return library.nameOf(type).<Value>map(Value.Sym::new).orElseGet(() -> {
            Routines.Contents contents = routines.contents(type);
            List<Value> measures = measures(type);
            contents.datatypes().forEach(routines::release);
            routines.release(type);
            return Value.list(
                    new Value.Sym(contents.combiner().toString()),
                    measures.get(0),
                    measures.get(1),
                    measures.get(2),
                    Value.numbers(
                            Arrays.stream(contents.integers()).asLongStream().toArray()),
                    new Value.Items(Arrays.stream(contents.addresses())
                            .mapToObj(variables::aint)
                            .toList()));
        });
    }
}
