package org.mpiconform.model.caching;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** The attributes of datatypes on one rank (7.7.2, 7.7.4). */
public final class Attributes {
    private static final Value ABSENT = new Value.Sym("ABSENT");

    private final Map<Datatype, Map<Keyval, Long>> cached = new HashMap<>();

    /** Whether a freed type may live on inside another, so that its callbacks can still run at any time. */
    private boolean callbacksPending;

    /** A key, which is equal only to itself. */
    private static final class Keyval {
        final Value copy;
        final boolean recordsDeletion;
        boolean freed;

        Keyval(Value copy, boolean recordsDeletion) {
            this.copy = copy;
            this.recordsDeletion = recordsDeletion;
        }
    }

    private Attributes() {}

    private static Attributes of(Invocation in) {
        return in.state(Attributes.class, Attributes::new);
    }

    private static Map<Keyval, Long> on(Invocation in, Datatype type) {
        return of(in).cached.computeIfAbsent(type, t -> new LinkedHashMap<>());
    }

    private static Keyval keyval(Invocation in) {
        Keyval key = in.resolve(in.argument("keyval"), Keyval.class);
        if (key.freed) {
            throw Stop.erroneous(Clause.KEYVAL, "the keyval has been freed");
        }
        return key;
    }

    public static Answer createKeyval(Invocation in) {
        in.keep(new Keyval(in.argument("copy_fn"), in.is("delete_fn", "RECORD_FN")));
        return Answer.of(Allowed.exactly(new Value.Sym("VALID"), Clause.KEYVAL));
    }

    public static Answer freeKeyval(Invocation in) {
        keyval(in).freed = true;
        return Answer.of(Allowed.exactly(new Value.Sym("KEYVAL_INVALID"), Clause.KEYVAL));
    }

    public static Answer set(Invocation in) {
        Keyval key = keyval(in);
        Long old = on(in, Datatype.of(in, "datatype")).put(key, in.number("value"));
        return Answer.of(deleted(in, old == null ? Map.of() : Map.of(key, old)));
    }

    public static Answer get(Invocation in) {
        Long value = on(in, Datatype.of(in, "datatype")).get(keyval(in));
        return Answer.of(
                Allowed.exactly(value == null ? ABSENT : Value.of(value), Clause.ATTRIBUTE, Clause.ATTRIBUTE_COPY));
    }

    public static Answer delete(Invocation in) {
        Keyval key = keyval(in);
        Long old = on(in, Datatype.of(in, "datatype")).remove(key);
        if (old == null) {
            throw Stop.unspecified(Clause.ATTRIBUTE_DELETE, "there is no attribute to delete");
        }
        return Answer.of(deleted(in, Map.of(key, old)));
    }

    /** Runs the copy callbacks for the duplicate that this step made. */
    public static void copyToDuplicate(Invocation in) {
        Map<Keyval, Long> copies = on(in, in.resolve(in.reference(), Datatype.class));
        on(in, Datatype.of(in, "oldtype")).forEach((key, value) -> {
            switch (key.copy.toString()) {
                case "TYPE_DUP_FN" -> copies.put(key, value);
                case "ADD_ONE_FN" -> copies.put(key, value + 1);
                default -> {}
            }
        });
    }

    /** Freeing only marks a type for deallocation (5.1.9), so one that is part of another may lose its attributes later. */
    public static Answer freeType(Invocation in) {
        Datatype type = Datatype.of(in, "datatype");
        type.free();
        of(in).callbacksPending |= type.isMember() && !on(in, type).isEmpty();
        return Answer.of(Allowed.exactly(Value.DATATYPE_NULL, Clause.FREE), deleted(in, on(in, type)));
    }

    /** Callbacks run in any order, so a probe reports their values sorted. */
    private static Allowed deleted(Invocation in, Map<Keyval, Long> attributes) {
        if (of(in).callbacksPending) {
            return Allowed.unspecified(Clause.ATTRIBUTE_DELETE);
        }
        long[] values = attributes.entrySet().stream()
                .filter(e -> e.getKey().recordsDeletion)
                .mapToLong(Map.Entry::getValue)
                .sorted()
                .toArray();
        return Allowed.exactly(Value.numbers(values), Clause.ATTRIBUTE_DELETE);
    }
}
