package org.mpiconform.model.datatype;

import org.mpiconform.model.call.Whole;

/**
 * Copies of one old type in a new one: all that sizes and bounds depend on.
 *
 * @param origins the least and the greatest displacement of a copy
 */
record Copies(TypeMap old, Whole count, Range origins) {
    /** The other's must be of the same old type. */
    Copies and(Copies other) {
        return new Copies(old, count.add(other.count), origins.with(other.origins));
    }
}
