package org.mpiconform.model.caching;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** The attributes that a case puts on datatypes and windows, on one rank (7.7). */
public final class Attributes {
    private static final Value ABSENT = new Value.Sym("ABSENT");

    private final Map<Object, Map<Keyval, Long>> cached = new HashMap<>();

    /** Whether a freed type may live on inside another, so that its callbacks can still run at any time. */
    private boolean callbacksPending;
    /** Whether a value has been set in Fortran, of which the text does not say what a callback in C is given. */
    private boolean integerValued;
    /** What a type from a view holds if attributes are copied to it; empty where that depends on when and how often. */
    private final Map<Object, Map<Keyval, Optional<Long>>> inherited = new HashMap<>();
    /** For a type that a file keeps, the one that was given. */
    private final Map<Datatype, Datatype> givenAs = new HashMap<>();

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

    private static Map<Keyval, Long> on(Invocation in, Object holder) {
        return of(in).cached.computeIfAbsent(holder, t -> new LinkedHashMap<>());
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

    public static Answer set(Invocation in, Object holder) {
        Keyval key = keyval(in);
        of(in).integerValued |= in.binding().isFortran();
        Long old = on(in, holder).put(key, in.number("value"));
        return Answer.of(deleted(in, old == null ? Map.of() : Map.of(key, old)));
    }

    public static Answer get(Invocation in, Object holder) {
        Long value = on(in, holder).get(keyval(in));
        Optional<Long> copied = of(in).inherited.getOrDefault(holder, Map.of()).get(keyval(in));
        if (value == null && copied != null) {
            return Answer.of(
                    !in.readings().follow(Reading.COPIED)
                            ? Allowed.exactly(ABSENT, Clause.FILE_VIEW_TYPES)
                            : copied.map(each -> Allowed.exactly(each, Clause.FILE_VIEW_TYPES))
                                    .orElse(Allowed.unspecified(Clause.FILE_VIEW_TYPES)));
        }
        Allowed allowed = Allowed.exactly(
                value == null ? ABSENT : Value.of(value), in.call().clause(), Clause.ATTRIBUTE_COPY);
        return Answer.of(
                in.binding().isFortran() || of(in).integerValued
                        ? allowed.because(Clause.ATTRIBUTE_LANGUAGES)
                        : allowed);
    }

    public static Answer delete(Invocation in, Object holder) {
        Keyval key = keyval(in);
        Long old = on(in, holder).remove(key);
        Optional.ofNullable(of(in).inherited.get(holder)).ifPresent(keys -> keys.remove(key));
        if (old == null) {
            throw Stop.unspecified(Clause.ATTRIBUTE_DELETE, "there is no attribute to delete");
        }
        return Answer.of(deleted(in, Map.of(key, old)));
    }

    public static boolean mayHaveAny(Invocation in, Datatype type) {
        return !on(in, type).isEmpty() || mayInherit(in, type);
    }

    private static boolean mayInherit(Invocation in, Datatype type) {
        return !of(in).inherited.getOrDefault(type, Map.of()).isEmpty();
    }

    /** Runs the copy callbacks for the duplicate that this step made. */
    public static void copyToDuplicate(Invocation in) {
        Datatype old = Datatype.of(in, "oldtype");
        if (mayInherit(in, old)) {
            throw Stop.unspecified(Clause.FILE_VIEW_TYPES, "a type from a view may or may not have attributes to copy");
        }
        if (of(in).integerValued && !on(in, old).isEmpty()) {
            throw Stop.unspecified(
                    Clause.ATTRIBUTE_LANGUAGES, "a callback in C may be copying a value that was set in Fortran");
        }
        Map<Keyval, Long> copies = on(in, in.resolve(in.reference(), Datatype.class));
        on(in, old).forEach((key, value) -> {
            switch (key.copy.toString()) {
                case "TYPE_DUP_FN" -> copies.put(key, value);
                case "ADD_ONE_FN" -> copies.put(key, value + 1);
                default -> {}
            }
        });
    }

    /** A library may duplicate the types of a view when it is set, and runs the callbacks of these copies as it likes. */
    public static void noteView(Invocation in, Datatype given, Datatype kept) {
        of(in).callbacksPending |= !on(in, given).isEmpty();
        of(in).givenAs.put(kept, given);
        on(in, kept).putAll(Map.copyOf(on(in, given)));
    }

    /** A value is sure to survive copying only if it is copied as it is, and has not changed since the view was set. */
    public static void copyToReturned(Invocation in, Datatype kept, Datatype returned) {
        Map<Keyval, Long> then = on(in, kept);
        Map<Keyval, Long> now = on(in, of(in).givenAs.getOrDefault(kept, kept));
        Map<Keyval, Optional<Long>> copies = new HashMap<>();
        Stream.concat(then.keySet().stream(), now.keySet().stream())
                .filter(key -> key.copy.toString().matches("TYPE_DUP_FN|ADD_ONE_FN"))
                .forEach(key -> copies.put(
                        key,
                        Optional.ofNullable(then.get(key))
                                .filter(value -> value.equals(now.get(key))
                                        && key.copy.toString().equals("TYPE_DUP_FN")
                                        && !kept.isPredefined())));
        of(in).callbacksPending |= !copies.isEmpty();
        of(in).inherited.put(returned, copies);
    }

    /** Freeing only marks a type for deallocation (5.1.9), so one that is part of another may lose its attributes later. */
    public static Answer freeType(Invocation in) {
        Datatype type = Datatype.of(in, "datatype");
        type.free();
        of(in).callbacksPending |= type.isMember() && !on(in, type).isEmpty();
        return Answer.of(Allowed.exactly(Value.DATATYPE_NULL, Clause.FREE), deletedWith(in, type));
    }

    /** The callbacks that run when an object goes away. */
    public static Allowed deletedWith(Invocation in, Object holder) {
        return deleted(in, on(in, holder));
    }

    /** Callbacks run in any order, so a probe reports their values sorted. */
    private static Allowed deleted(Invocation in, Map<Keyval, Long> attributes) {
        if (of(in).callbacksPending || of(in).integerValued) {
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
