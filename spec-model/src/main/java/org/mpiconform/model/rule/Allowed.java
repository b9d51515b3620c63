package org.mpiconform.model.rule;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;

/** The values that the standard allows for one output, and the clauses that say so. */
public final class Allowed {
    private static final Optional<String> UNEXPLAINED = Optional.of("");

    private final @Nullable Value only;

    /** These two are null where {@code only} says it all, which is so for most outputs. */
    private final @Nullable Function<Value, Optional<String>> objection;

    private final @Nullable Supplier<String> description;
    private final List<Clause> clauses;

    /** Made only when asked for; null where the other fields say it all. */
    private final @Nullable Supplier<Demand> demand;

    private Allowed(
            @Nullable Value only,
            @Nullable Function<Value, Optional<String>> objection,
            @Nullable Supplier<String> description,
            List<Clause> clauses) {
        this(only, objection, description, clauses, null);
    }

    private Allowed(
            @Nullable Value only,
            @Nullable Function<Value, Optional<String>> objection,
            @Nullable Supplier<String> description,
            List<Clause> clauses,
            @Nullable Supplier<Demand> demand) {
        this.demand = demand;
        this.only = only;
        this.objection = objection;
        this.description = description;
        this.clauses = clauses;
    }

    public static Allowed exactly(Value value, Clause... clauses) {
        return new Allowed(value, null, null, List.of(clauses));
    }

    public static Allowed exactly(long value, Clause... clauses) {
        return exactly(Value.of(value), clauses);
    }

    /** One answer, which a library can spell in its own way. */
    public static Allowed equivalentTo(Value value, Predicate<Value> test, Clause... clauses) {
        return new Allowed(value, silently(test), value::toString, List.of(clauses));
    }

    public static Allowed oneOf(List<? extends Value> values, Clause... clauses) {
        if (values.size() == 1) {
            return exactly(values.get(0), clauses);
        }
        Supplier<String> description =
                () -> values.stream().map(Value::toString).collect(Collectors.joining(" or "));
        return new Allowed(
                null,
                silently(values::contains),
                description,
                List.of(clauses),
                () -> Demand.either(
                        values.stream().<Demand>map(Demand.Exactly::new).toList()));
    }

    public static Allowed atLeast(long least, Clause... clauses) {
        return between(least, Long.MAX_VALUE, () -> "at least " + least, clauses);
    }

    public static Allowed between(long least, long most, Clause... clauses) {
        return least == most
                ? exactly(least, clauses)
                : between(least, most, () -> "from " + least + " to " + most, clauses);
    }

    private static Allowed between(long least, long most, Supplier<String> description, Clause... clauses) {
        return new Allowed(
                null,
                silently(value -> value instanceof Value.Num n && n.value() >= least && n.value() <= most),
                description,
                List.of(clauses),
                () -> new Demand.Between(least, most));
    }

    /** The same values, with a way to say them as data. */
    public Allowed stating(Supplier<Demand> data) {
        return new Allowed(only, objection, description, clauses, data);
    }

    /** The same for an array whose items these allow in turn. */
    public Allowed statingEach(List<Allowed> items) {
        return stating(() -> new Demand.Each(items.stream().map(Allowed::demand).toList()));
    }

    /** The same values, for a clause that comes before the others. */
    public Allowed because(Clause first) {
        return new Allowed(
                only,
                objection,
                description,
                Stream.concat(Stream.of(first), clauses.stream()).distinct().toList(),
                demand);
    }

    public static Allowed such(String description, Predicate<Value> test, Clause... clauses) {
        return new Allowed(null, silently(test), () -> description, List.of(clauses));
    }

    /** For outputs too long to compare by eye: {@code objection} says where a wrong one goes wrong. */
    public static Allowed unless(
            Function<Value, Optional<String>> objection, Supplier<String> description, List<Clause> clauses) {
        return new Allowed(null, objection, description, List.copyOf(clauses));
    }

    /** The standard says nothing. */
    public static Allowed unspecified(Clause... clauses) {
        return new Allowed(null, null, () -> "anything", List.of(clauses));
    }

    /** Whatever either allows, for this one's clauses. */
    public Allowed or(Allowed other) {
        if (only != null && only.equals(other.only)) {
            return this;
        }
        return new Allowed(
                null,
                silently(value -> admits(value) || other.admits(value)),
                () -> description() + " or " + other.description(),
                clauses,
                () -> Demand.either(List.of(demand(), other.demand())));
    }

    private static Function<Value, Optional<String>> silently(Predicate<Value> test) {
        return value -> test.test(value) ? Optional.empty() : UNEXPLAINED;
    }

    public boolean isSpecified() {
        return objection != null || only != null;
    }

    public boolean admits(Value value) {
        return objection != null ? objection.apply(value).isEmpty() : only == null || only.equals(value);
    }

    /** Present if the value is wrong; the text is blank where the description is enough to see why. */
    public Optional<String> objectionTo(Value value) {
        return objection != null ? objection.apply(value) : admits(value) ? Optional.empty() : UNEXPLAINED;
    }

    /** The one answer, if there is only one and it can be written down. */
    public Optional<Value> only() {
        return Optional.ofNullable(only);
    }

    public Demand demand() {
        if (demand != null) {
            return demand.get();
        }
        return only != null ? new Demand.Exactly(only) : isSpecified() ? new Demand.Opaque() : new Demand.Anything();
    }

    public String description() {
        return description == null ? String.valueOf(only) : description.get();
    }

    /** The clause that decides comes first. */
    public List<Clause> clauses() {
        return clauses;
    }
}
