package org.mpiconform.reference;

import java.util.Objects;

/** A position in the data of a type map that is not empty. Unlike a {@link Cursor}, it can stop at any byte. */
final class DataCursor {
    private final Cursor cursor;
    private Step.Run run;
    private long used;

    DataCursor(TypeMap typeMap, long dataByte) {
        cursor = new Cursor(typeMap.program());
        if (dataByte > 0) {
            // Unsigned, because a leap past the goal can pass more data than a long counts.
            used = dataByte - cursor.leapTowards((data, displacement) -> Long.compareUnsigned(data, dataByte) <= 0);
        }
        run = Objects.requireNonNull(cursor.next());
    }

    boolean isDone() {
        return available() == 0;
    }

    long displacement() {
        return cursor.displacement() + used;
    }

    Element element() {
        return run.element();
    }

    /** How many bytes of the current run are left. */
    long available() {
        return run.bytes() - used;
    }

    /** Moves on by no more than is available. */
    void advance(long bytes) {
        used += bytes;
        Step.Run next = available() == 0 ? cursor.next() : null;
        if (next != null) {
            run = next;
            used = 0;
        }
    }
}
