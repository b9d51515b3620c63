package org.mpiconform.model.rule;

import java.math.BigInteger;
import java.util.List;
import org.mpiconform.model.call.Value;

/** What an {@link Allowed} accepts, as data from which a check can be written in another language. */
public sealed interface Demand {
    /** Every value is right. */
    record Anything() implements Demand {}

    /** Some values are wrong, but only the model can tell which. */
    record Opaque() implements Demand {}

    /** This value. */
    record Exactly(Value value) implements Demand {}

    /** A number in a range that includes its ends. */
    record Between(long least, long most) implements Demand {}

    /** What any of several demands accepts. */
    record Either(List<Demand> choices) implements Demand {}

    /** An array whose items meet these demands in turn. */
    record Each(List<Demand> items) implements Demand {}

    /** Together with the call's other arrays of numbers, these values in any order. */
    record Shuffled(List<Value> values) implements Demand {}

    /** Memory or a file in which these stretches have changed, and nothing else. */
    record Data(List<Stretch> stretches) implements Demand {}

    /** Elements whose values repeat as {@link org.mpiconform.model.call.Values} describes, and no other change. */
    record Cycle(List<List<BigInteger>> values) implements Demand {}

    /**
     * Adjacent bytes of a destination.
     *
     * @param rank whose buffer the bytes of a file or of a collective come from; otherwise zero
     * @param from their offset in the source, which tells nothing if they are converted
     * @param bytes their values; empty if the model does not choose the source's
     */
    record Stretch(long at, int length, Content content, int rank, long from, Value.Bytes bytes) {
        private static final Value.Bytes UNKNOWN = new Value.Bytes("");

        public static Stretch copied(long at, int length, int rank, long from) {
            return new Stretch(at, length, Content.VALUE, rank, from, UNKNOWN);
        }

        public static Stretch free(long at, int length) {
            return new Stretch(at, length, Content.FREE, 0, at, UNKNOWN);
        }
    }

    /** How the bytes of a stretch are compared. */
    enum Content {
        VALUE,
        /** One logical value, of which only the truth counts. */
        TRUTH,
        FREE
    }

    /** The demand itself, or each of its choices. */
    default List<Demand> choices() {
        return List.of(this);
    }

    static Demand either(List<Demand> demands) {
        List<Demand> choices = demands.stream()
                .flatMap(each -> each.choices().stream())
                .distinct()
                .toList();
        return choices.stream()
                .filter(each -> each instanceof Anything || each instanceof Opaque)
                .findFirst()
                .orElseGet(() -> choices.size() == 1 ? choices.get(0) : new Either(choices));
    }
}
