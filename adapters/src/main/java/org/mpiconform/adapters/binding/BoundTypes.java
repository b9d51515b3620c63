package org.mpiconform.adapters.binding;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;

/** Types, their names and attributes, and statuses. Sizes and bounds are given in whatever unit the bindings use. */
final class BoundTypes {
    private static final Value NO_CALLBACKS = Value.list();

    private BoundTypes() {}

    static List<Value> make(BoundStep s) {
        if (s.call().isConstructor()) {
            Api made = construct(s, Api.type("Datatype"));
            s.state().own(made, false);
            return keptWithMeasures(s, made);
        }
        boolean wide = s.request().form() == Form.X;
        if (wide && s.call() != Call.GET_ELEMENTS && s.call() != Call.STATUS_SET_ELEMENTS) {
            throw s.noSuchCall();
        }
        return switch (s.call()) {
            case TYPE_SIZE -> counts(s.type(0), "getSize");
            case TYPE_GET_EXTENT -> counts(s.type(0), "getLb", "getExtent");
            case TYPE_GET_TRUE_EXTENT -> counts(s.type(0), "getTrueLb", "getTrueExtent");
            case TYPE_COMMIT -> nothing(s.committed(0));
            case TYPE_FREE -> free(s);
            case TYPE_GET_NAME -> {
                Api name = s.object(0).call("getName");
                yield List.of(name.text(), Value.of(name.target().toString().length()));
            }
            case TYPE_SET_NAME -> nothing(s.object(0).call("setName", s.text(1)));
            case TYPE_CREATE_KEYVAL, TYPE_FREE_KEYVAL, TYPE_SET_ATTR, TYPE_GET_ATTR, TYPE_DELETE_ATTR ->
                caching(s, Api.type("Datatype"), () -> s.object(0));
            case PACK_SIZE ->
                List.of(s.state()
                        .world
                        .call("packSize", s.integer(0), s.committed(1))
                        .count());
            case GET_COUNT ->
                List.of(s.object(0).call("getCount", s.committed(1)).count());
            case GET_ELEMENTS ->
                List.of((wide
                                ? s.object(0)
                                        .call("getElementsX", s.committed(1))
                                        .call("getCount")
                                : s.object(0).call("getElements", s.committed(1)))
                        .count());
            case END -> {
                s.state().cleanup.forEach(Runnable::run);
                yield List.of();
            }
            default -> throw s.noSuchCall();
        };
    }

    @SuppressWarnings("UnusedVariable") // It is there to be evaluated.
    static List<Value> nothing(Api result) {
        return List.of();
    }

    private static Api construct(BoundStep s, Api types) {
        return switch (s.call()) {
            case CONTIGUOUS -> types.call("createContiguous", s.integer(0), s.type(1));
            case VECTOR -> types.call("createVector", s.integer(0), s.integer(1), s.integer(2), s.type(3));
            case HVECTOR -> types.call("createHVector", s.integer(0), s.integer(1), s.integer(2), s.type(3));
            case INDEXED -> types.call("createIndexed", s.integers(0), s.integers(1), s.type(2));
            case HINDEXED -> types.call("createHIndexed", s.integers(0), s.integers(1), s.type(2));
            case STRUCT -> {
                Object members =
                        Array.newInstance((Class<?>) types.target(), s.list(2).size());
                IntStream.range(0, s.list(2).size())
                        .forEach(i ->
                                Array.set(members, i, s.typeOf(s.list(2).get(i)).target()));
                yield types.call("createStruct", s.integers(0), s.integers(1), members);
            }
            case RESIZED -> types.call("createResized", s.type(0), s.integer(1), s.integer(2));
            case DUP -> s.type(0).call("dup");
            default -> throw s.noSuchCall();
        };
    }

    static List<Value> keptWithMeasures(BoundStep s, Api type) {
        s.keep(type);
        return counts(type, "getSize", "getLb", "getExtent", "getTrueLb", "getTrueExtent");
    }

    private static List<Value> counts(Api type, String... queries) {
        return Arrays.stream(queries).map(query -> type.call(query).count()).toList();
    }

    private static List<Value> free(BoundStep s) {
        Api type = s.take(0);
        s.state().owned.remove(type);
        type.call("free");
        return List.of(
                type.call("isNull").target().equals(true) ? Value.DATATYPE_NULL : new Value.Sym("NOT_NULL"),
                NO_CALLBACKS);
    }

    /** For types and windows alike. A key of the bindings copies its values, and has no callback of the program's. */
    static List<Value> caching(BoundStep s, Api kind, Supplier<Api> holder) {
        return switch (s.call()) {
            case TYPE_CREATE_KEYVAL, WIN_CREATE_KEYVAL -> {
                if (!s.text(1).endsWith("NULL_DELETE_FN") || !s.text(0).matches("TYPE_DUP_FN|WIN_.*")) {
                    throw BoundStep.inexpressible("a key with callbacks of the program's choice");
                }
                Api key = kind.call("createKeyval");
                s.keep(key);
                s.state().cleanup.addLast(() -> {
                    if (s.state().made.containsKey(s.request().index())) {
                        kind.call("freeKeyval", key);
                    }
                });
                yield List.of(new Value.Sym(key.equals(Api.named("KEYVAL_INVALID")) ? "KEYVAL_INVALID" : "VALID"));
            }
            case TYPE_SET_ATTR, WIN_SET_ATTR -> {
                holder.get().call("setAttr", s.object(1), s.number(2));
                yield List.of(NO_CALLBACKS);
            }
            case TYPE_DELETE_ATTR, WIN_DELETE_ATTR -> {
                holder.get().call("deleteAttr", s.object(1));
                yield List.of(NO_CALLBACKS);
            }
            case TYPE_GET_ATTR, WIN_GET_ATTR -> {
                Api value = holder.get()
                        .call("getAttr", s.value(1) instanceof Value.Sym key ? Api.named(key.name()) : s.object(1));
                yield List.of(value.isNothing() ? new Value.Sym("ABSENT") : Value.of(value.number()));
            }
            default -> throw BoundStep.inexpressible("the variable that freeing a key makes invalid");
        };
    }
}
