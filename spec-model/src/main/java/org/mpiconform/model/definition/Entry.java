package org.mpiconform.model.definition;

/**
 * One pair of a type map: a basic type or a marker, and its displacement (5.1).
 *
 * @param size zero for a marker
 * @param alignment zero for a marker
 */
public record Entry(String type, int size, int alignment, long displacement) {
    static final String LB = "lb_marker";
    static final String UB = "ub_marker";

    static Entry marker(String kind, long displacement) {
        return new Entry(kind, 0, 0, displacement);
    }

    boolean isMarker() {
        return type.equals(LB) || type.equals(UB);
    }

    public Entry movedBy(long bytes) {
        return new Entry(type, size, alignment, displacement + bytes);
    }

    @Override
    public String toString() {
        return "(" + type + ", " + displacement + ")";
    }
}
