package org.mpiconform.cases;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An unchanging list that keeps its hash, since shrinking looks up the same trees again and again. */
final class Parts extends AbstractList<Expr> implements RandomAccess {
    private final Expr[] items;
    private int hash;

    private Parts(Expr[] items) {
        this.items = items;
    }

    static List<Expr> of(List<Expr> parts) {
        return parts instanceof Parts ? parts : new Parts(parts.toArray(new Expr[0]));
    }

    /** The array must not be changed afterwards. */
    static List<Expr> holding(Expr[] items) {
        return new Parts(items);
    }

    @Override
    public Expr get(int index) {
        return items[index];
    }

    @Override
    public int size() {
        return items.length;
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = Arrays.hashCode(items);
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Parts that
                ? this == that || (hashCode() == that.hashCode() && Arrays.equals(items, that.items))
                : super.equals(other);
    }
}
