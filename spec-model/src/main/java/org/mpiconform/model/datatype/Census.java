package org.mpiconform.model.datatype;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Whole;

/** How often each basic type occurs in a type map. */
public final class Census {
    private static final Census EMPTY = new Census(new Basic[0], new Whole[0]);

    /** In the order in which they first occur. */
    private final Basic[] types;

    private final Whole[] counts;

    private Census(Basic[] types, Whole[] counts) {
        this.types = types;
        this.counts = counts;
    }

    static Census of(Basic type) {
        return new Census(new Basic[] {type}, new Whole[] {Whole.ONE});
    }

    static Census of(List<Copies> members) {
        Census total = EMPTY;
        for (Copies member : members) {
            total = total.plus(member.old().census().times(member.count()));
        }
        return total;
    }

    private Census times(Whole copies) {
        Whole[] products = new Whole[counts.length];
        for (int i = 0; i < counts.length; i++) {
            products[i] = counts[i].multiply(copies);
        }
        return new Census(types, products);
    }

    private Census plus(Census other) {
        if (isEmpty()) {
            return other;
        }
        Basic[] allTypes = types;
        Whole[] sums = counts.clone();
        for (int i = 0; i < other.types.length; i++) {
            int at = Arrays.asList(allTypes).indexOf(other.types[i]);
            if (at < 0) {
                at = sums.length;
                allTypes = Arrays.copyOf(allTypes, at + 1);
                allTypes[at] = other.types[i];
                sums = Arrays.copyOf(sums, at + 1);
                sums[at] = Whole.ZERO;
            }
            sums[at] = sums[at].add(other.counts[i]);
        }
        return new Census(allTypes, sums);
    }

    /** Each once. */
    public List<Basic> types() {
        return List.of(types);
    }

    public boolean isEmpty() {
        return types.length == 0;
    }

    public Whole entries() {
        return types.length == 1 ? counts[0] : sum(type -> 1);
    }

    public Whole sum(ToLongFunction<Basic> measure) {
        Whole total = Whole.ZERO;
        for (int i = 0; i < types.length; i++) {
            total = total.add(counts[i].multiply(measure.applyAsLong(types[i])));
        }
        return total;
    }

    public boolean any(Predicate<Basic> test) {
        for (Basic type : types) {
            if (test.test(type)) {
                return true;
            }
        }
        return false;
    }

    public int alignment() {
        int strictest = 1;
        for (Basic type : types) {
            strictest = Math.max(strictest, type.layout().alignment());
        }
        return strictest;
    }

    private Map<Basic, Whole> byType() {
        Map<Basic, Whole> byType = new HashMap<>();
        for (int i = 0; i < types.length; i++) {
            byType.put(types[i], counts[i]);
        }
        return byType;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Census that && byType().equals(that.byType());
    }

    @Override
    public int hashCode() {
        return byType().hashCode();
    }
}
