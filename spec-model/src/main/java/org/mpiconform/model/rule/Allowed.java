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

    /** A demand that is more than one value. */
    public interface Check {
        /** Present if the value is wrong; the text is blank where the description is enough to see why. */
        Optional<String> objectionTo(Value value);

        String describe();

        default Demand demand() {
            return new Demand.Opaque();
        }
    }

    private record Interval(long least, long most) implements Check {
        @Override
        public Optional<String> objectionTo(Value value) {
            return silently(value instanceof Value.Num n && n.value() >= least && n.value() <= most);
        }

        @Override
        public String describe() {
            return most == Long.MAX_VALUE ? "at least " + least : "from " + least + " to " + most;
        }

        @Override
        public Demand demand() {
            return new Demand.Between(least, most);
        }
    }

    private record Test(Predicate<Value> test, Supplier<String> description) implements Check {
        @Override
        public Optional<String> objectionTo(Value value) {
            return silently(test.test(value));
        }

        @Override
        public String describe() {
            return description.get();
        }
    }

    private record Objection(Function<Value, Optional<String>> objection, Supplier<String> description)
            implements Check {
        @Override
        public Optional<String> objectionTo(Value value) {
            return objection.apply(value);
        }

        @Override
        public String describe() {
            return description.get();
        }
    }

    private final @Nullable Value only;

    /** Null where {@code only} says it all, which is so for most outputs. With neither, anything is allowed. */
    private final @Nullable Check check;

    private final Clause[] clauses;

    /** Made only when asked for; null where the other fields say it all. */
    private final @Nullable Supplier<Demand> demand;

    private Allowed(@Nullable Value only, @Nullable Check check, Clause[] clauses, @Nullable Supplier<Demand> demand) {
        this.only = only;
        this.check = check;
        this.clauses = clauses;
        this.demand = demand;
    }

    public static Allowed exactly(Value value, Clause... clauses) {
        return new Allowed(value, null, clauses, null);
    }

    public static Allowed exactly(long value, Clause... clauses) {
        return exactly(Value.of(value), clauses);
    }

    public static Allowed by(Check check, Clause... clauses) {
        return new Allowed(null, check, clauses, null);
    }

    /** One answer, which a library can spell in its own way. */
    public static Allowed equivalentTo(Value value, Predicate<Value> test, Clause... clauses) {
        return new Allowed(value, new Test(test, value::toString), clauses, null);
    }

    public static Allowed oneOf(List<? extends Value> values, Clause... clauses) {
        if (values.size() == 1) {
            return exactly(values.get(0), clauses);
        }
        return such(
                        () -> values.stream().map(Value::toString).collect(Collectors.joining(" or ")),
                        values::contains,
                        clauses)
                .stating(() -> Demand.either(
                        values.stream().<Demand>map(Demand.Exactly::new).toList()));
    }

    public static Allowed atLeast(long least, Clause... clauses) {
        return by(new Interval(least, Long.MAX_VALUE), clauses);
    }

    public static Allowed between(long least, long most, Clause... clauses) {
        return least == most ? exactly(least, clauses) : by(new Interval(least, most), clauses);
    }

    /** The same values, with a way to say them as data. */
    public Allowed stating(Supplier<Demand> data) {
        return new Allowed(only, check, clauses, data);
    }

    /** The same for an array whose items these allow in turn. */
    public Allowed statingEach(List<Allowed> items) {
        return stating(() -> new Demand.Each(items.stream().map(Allowed::demand).toList()));
    }

    /** The same values, for a clause that comes before the others. */
    public Allowed because(Clause first) {
        Clause[] all =
                Stream.concat(Stream.of(first), Stream.of(clauses)).distinct().toArray(Clause[]::new);
        return new Allowed(only, check, all, demand);
    }

    public static Allowed such(String description, Predicate<Value> test, Clause... clauses) {
        return such(() -> description, test, clauses);
    }

    public static Allowed such(Supplier<String> description, Predicate<Value> test, Clause... clauses) {
        return by(new Test(test, description), clauses);
    }

    /** For outputs too long to compare by eye: {@code objection} says where a wrong one goes wrong. */
    public static Allowed unless(
            Function<Value, Optional<String>> objection, Supplier<String> description, List<Clause> clauses) {
        return by(new Objection(objection, description), clauses.toArray(new Clause[0]));
    }

    /** The standard says nothing. */
    public static Allowed unspecified(Clause... clauses) {
        return new Allowed(null, null, clauses, null);
    }

    /** Whatever either allows, for this one's clauses. */
    public Allowed or(Allowed other) {
        if (only != null && only.equals(other.only)) {
            return this;
        }
        return such(
                        () -> description() + " or " + other.description(),
                        value -> admits(value) || other.admits(value),
                        clauses)
                .stating(() -> Demand.either(List.of(demand(), other.demand())));
    }

    private static Optional<String> silently(boolean admitted) {
        return admitted ? Optional.empty() : UNEXPLAINED;
    }

    public boolean isSpecified() {
        return check != null || only != null;
    }

    public boolean admits(Value value) {
        if (check != null) {
            return check.objectionTo(value).isEmpty();
        }
        if (only instanceof Value.Num number) {
            return value instanceof Value.Num seen && seen.value() == number.value();
        }
        return only == null || only.equals(value);
    }

    /** Present if the value is wrong; the text is blank where the description is enough to see why. */
    public Optional<String> objectionTo(Value value) {
        return check != null ? check.objectionTo(value) : silently(admits(value));
    }

    /** The one answer, if there is only one and it can be written down. */
    public Optional<Value> only() {
        return Optional.ofNullable(only);
    }

    public Demand demand() {
        if (demand != null) {
            return demand.get();
        }
        return only != null ? new Demand.Exactly(only) : check != null ? check.demand() : new Demand.Anything();
    }

    public String description() {
        return check != null ? check.describe() : only != null ? only.toString() : "anything";
    }

    /** The clause that decides comes first. */
    public List<Clause> clauses() {
        return List.of(clauses);
    }
}
