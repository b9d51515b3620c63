package org.mpiconform.cases.random;

import org.mpiconform.cases.Expr;

/**
 * A random type, with rough measures that let the next constructor choose sensible arguments. Only the model knows the true ones.
 *
 * @param kind its outermost constructor, or the kind of predefined type
 * @param low together with {@code high}, encloses its entries and its bounds
 */
record Made(Expr expr, String kind, long low, long high, long extent, long entries) {
    /** A distance in bytes at which copies stay apart and aligned. */
    long unit() {
        long length = Math.max(4, high - low);
        int alignment = length < Long.BYTES ? Integer.BYTES : length < 2 * Long.BYTES ? Long.BYTES : 2 * Long.BYTES;
        return (length + alignment - 1) / alignment * alignment;
    }

    /** Blocks of {@code length} copies, whose starts lie between two displacements in bytes. */
    Made spread(Expr.Apply made, long first, long last, long length, long copies) {
        long row = Math.max(0, length - 1) * extent;
        long from = low + Math.min(first, last) + Math.min(0, row);
        long to = high + Math.max(first, last) + Math.max(0, row);
        return new Made(made, made.call().word(), from, to, to - from, entries * copies);
    }
}
