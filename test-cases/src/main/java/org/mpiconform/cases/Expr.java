package org.mpiconform.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** An argument in a case. Each prints as it is written. */
public sealed interface Expr {

    static Constant number(long value) {
        return value >= 0 && value < Constant.SMALL.length
                ? Constant.SMALL[(int) value]
                : new Constant(Value.of(value));
    }

    static Constant symbol(String name) {
        return new Constant(new Value.Sym(name));
    }

    /** A list that a call or an array keeps as it is. The caller hands the array over. */
    static List<Expr> list(Expr... parts) {
        return Parts.holding(parts);
    }

    /** The expressions directly inside this one. */
    default List<Expr> parts() {
        return List.of();
    }

    /** The same kind of expression around other parts. */
    default Expr withParts(List<Expr> parts) {
        return this;
    }

    @SuppressWarnings("ReferenceEquality") // What has not changed is kept, with its hash.
    default Expr mapParts(UnaryOperator<Expr> change) {
        List<Expr> parts = parts();
        List<Expr> changed = null;
        for (int i = 0; i < parts.size(); i++) {
            Expr part = change.apply(parts.get(i));
            if (part != parts.get(i)) {
                changed = changed == null ? new ArrayList<>(parts) : changed;
                changed.set(i, part);
            }
        }
        return changed == null ? this : withParts(changed);
    }

    /** This expression and all inside it, outermost first. */
    default Stream<Expr> all() {
        List<Expr> found = new ArrayList<>(List.of(this));
        for (int i = 0; i < found.size(); i++) {
            List<Expr> parts = found.get(i).parts();
            for (int part = 0; part < parts.size(); part++) {
                found.add(parts.get(part));
            }
        }
        return found.stream();
    }

    private static String joined(List<Expr> parts, String separator) {
        StringJoiner joined = new StringJoiner(separator);
        for (int i = 0; i < parts.size(); i++) {
            joined.add(parts.get(i).toString());
        }
        return joined.toString();
    }

    /** A number, a string or a constant of the standard. */
    record Constant(Value value) implements Expr {
        public static final Constant IN_PLACE = new Constant(Value.IN_PLACE);

        private static final Constant[] SMALL =
                LongStream.range(0, 256).mapToObj(Value::of).map(Constant::new).toArray(Constant[]::new);

        @Override
        public String toString() {
            return value.toString();
        }
    }

    /** What an earlier statement made. */
    record Variable(String name) implements Expr {
        @Override
        public String toString() {
            return name;
        }
    }

    /** An array. */
    record Array(List<Expr> parts) implements Expr {
        public Array {
            parts = Parts.of(parts);
        }

        @Override
        public Expr withParts(List<Expr> others) {
            return new Array(others);
        }

        @Override
        public String toString() {
            return "["
                    + joined(
                            parts,
                            parts.stream().allMatch(p -> p instanceof Constant c && c.value() instanceof Value.Num)
                                    ? ","
                                    : ", ")
                    + "]";
        }
    }

    /** One alternative for each rank. */
    record PerRank(List<Expr> parts) implements Expr {
        @Override
        public Expr withParts(List<Expr> others) {
            return new PerRank(others);
        }

        @Override
        public String toString() {
            return "per_rank(" + joined(parts, ", ") + ")";
        }
    }

    /** A call, with an argument for each of its parameters. Only a statement's own call has another binding than C. */
    record Apply(Call call, Form form, List<Expr> parts, Binding binding) implements Expr {
        public Apply {
            parts = Parts.of(parts);
        }

        public Apply(Call call, Form form, List<Expr> parts) {
            this(call, form, parts, Binding.C);
        }

        public Apply in(Binding other) {
            return new Apply(call, form, parts, other);
        }

        @Override
        public Apply withParts(List<Expr> others) {
            return new Apply(call, form, others, binding);
        }

        /** Shrinking looks up little else, and a record's own methods are slow until they are optimised. */
        @Override
        public int hashCode() {
            return 31 * parts.hashCode() + call.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Apply that
                    && call == that.call
                    && form == that.form
                    && binding == that.binding
                    && parts.equals(that.parts);
        }

        public Expr argument(String name) {
            return parts.get(call.positionOf(name));
        }

        @Override
        public String toString() {
            if (!call.field().isEmpty()) {
                return parts.get(0) + "." + call.field();
            }
            int given = parts.size();
            while (given > 0
                    && call.parameters().get(given - 1).optional()
                    && parts.get(given - 1)
                            .equals(new Constant(
                                    call.parameters().get(given - 1).byDefault()))) {
                given--;
            }
            List<Expr> written = new ArrayList<>(parts.subList(0, given));
            if (given > 0
                    && call.parameters().get(0).sort() == Sort.PLACEMENT
                    && !parts.get(0).equals(Constant.IN_PLACE)) {
                written.remove(0);
            }
            int inPlace = written.indexOf(Constant.IN_PLACE);
            if (inPlace >= 0) {
                written.subList(inPlace, written.lastIndexOf(Constant.IN_PLACE)).clear();
            }
            return form.word(call.word()) + "(" + joined(written, ", ") + ")";
        }
    }
}
