package org.mpiconform.adapters.builtin;

import java.util.List;
import java.util.Optional;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.Keyval;

/** Freeing, names and attributes. What a case does to a predefined type is undone at its end. */
final class CachingHandlers {
    /** Keeps the type of a key's values. */
    private record Key(Keyval<Long> keyval) {}

    private CachingHandlers() {}

    static List<Value> free(Arguments a) {
        a.state().free(a.type(0));
        return List.of(Value.DATATYPE_NULL, deletions(a));
    }

    /** The Java API has no null handle; the probe answers for it, as a C binding over the library would. */
    static List<Value> getName(Arguments a) {
        String name = a.values().get(0).equals(Value.DATATYPE_NULL)
                ? "MPI_DATATYPE_NULL"
                : a.type(0).name();
        return List.of(new Value.Text(name), Value.of(name.length()));
    }

    static void setName(Arguments a) {
        Datatype type = a.type(0);
        if (type.isPredefined()) {
            String old = type.name();
            a.state().cleanup.push(() -> type.setName(old));
        }
        type.setName(a.word(1));
    }

    static List<Value> createKeyval(Arguments a) {
        CaseState state = a.state();
        Keyval.CopyCallback<Long> copy = switch (a.word(0)) {
            case "TYPE_DUP_FN" -> Keyval.dupCopy();
            case "ADD_ONE_FN" -> (type, keyval, value) -> Optional.of(value + 1);
            case "DECLINE_FN" -> (type, keyval, value) -> Optional.empty();
            default -> Keyval.nullCopy();
        };
        Keyval.DeleteCallback<Long> delete =
                a.word(1).equals("RECORD_FN") ? (type, keyval, value) -> state.deleted.add(value) : Keyval.nullDelete();
        Key key = new Key(Keyval.create(copy, delete));
        state.keep(key);
        state.cleanup.addLast(() -> {
            if (state.made.containsValue(key)) {
                key.keyval.free();
            }
        });
        return List.of(new Value.Sym("VALID"));
    }

    static List<Value> freeKeyval(Arguments a) {
        keyval(a, 0).free();
        a.forget(0);
        return List.of(new Value.Sym("KEYVAL_INVALID"));
    }

    private static Keyval<Long> keyval(Arguments a, int i) {
        return a.resolve(a.values().get(i), Key.class).keyval;
    }

    static List<Value> setAttribute(Arguments a) {
        Datatype type = a.type(0);
        Keyval<Long> keyval = keyval(a, 1);
        if (type.isPredefined() && type.attribute(keyval).isEmpty()) {
            a.state().cleanup.push(() -> type.deleteAttribute(keyval));
        }
        type.setAttribute(keyval, a.number(2));
        return List.of(deletions(a));
    }

    static List<Value> getAttribute(Arguments a) {
        return List.of(a.type(0).attribute(keyval(a, 1)).<Value>map(Value::of).orElse(new Value.Sym("ABSENT")));
    }

    static List<Value> deleteAttribute(Arguments a) {
        a.type(0).deleteAttribute(keyval(a, 1));
        return List.of(deletions(a));
    }

    static Value deletions(Arguments a) {
        return Value.numbers(
                a.state().deleted.stream().mapToLong(Long::longValue).sorted().toArray());
    }
}
