package org.mpiconform.model.datatype;

import java.util.ArrayList;
import java.util.List;
import org.mpiconform.model.call.Value;

/**
 * The entries of a type map in order, folded into repetitions. Offsets wrap at 64 bits, which is exact for every map
 * that fits in memory.
 */
public sealed interface Shape {

    /** Receives entries; returns whether it wants more. */
    interface Visitor {
        boolean visit(Basic type, long displacement);
    }

    /** Visits the entries in order, and returns whether the visitor still wants more. */
    boolean walk(long origin, Visitor visitor);

    private static boolean isEmpty(Shape shape) {
        return shape instanceof Sequence sequence && sequence.members().isEmpty();
    }

    /** Empty parts are left out, so that walking costs no more than the entries that it finds. */
    static Shape repeat(long count, long offset, long stride, Shape body) {
        if (count == 0 || isEmpty(body)) {
            return new Sequence(List.of());
        }
        return count == 1 && offset == 0 ? body : new Repeat(count, offset, stride, body);
    }

    static Shape sequence(List<Shape> members) {
        if (members.size() == 1) {
            return members.get(0);
        }
        List<Shape> kept = new ArrayList<>(members.size());
        for (Shape member : members) {
            if (!isEmpty(member)) {
                kept.add(member);
            }
        }
        return kept.size() == 1 ? kept.get(0) : new Sequence(kept);
    }

    /**
     * One entry at displacement zero.
     *
     * @param handle how a probe names its type
     */
    record Entry(Basic type, Value handle) implements Shape {
        @Override
        public boolean walk(long origin, Visitor visitor) {
            return visitor.visit(type, origin);
        }
    }

    /** Copies of a body, the first at {@code offset}. */
    record Repeat(long count, long offset, long stride, Shape body) implements Shape {
        @Override
        public boolean walk(long origin, Visitor visitor) {
            for (long i = 0; i < count; i++) {
                if (!body.walk(origin + offset + i * stride, visitor)) {
                    return false;
                }
            }
            return true;
        }
    }

    /** One shape after another. */
    record Sequence(List<Shape> members) implements Shape {
        @Override
        public boolean walk(long origin, Visitor visitor) {
            for (Shape member : members) {
                if (!member.walk(origin, visitor)) {
                    return false;
                }
            }
            return true;
        }
    }
}
