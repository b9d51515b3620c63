package org.mpiconform.model.datatype;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;

/**
 * A basic type on a platform. Two match in a message if their ids are equal.
 *
 * @param externalSize its size in external32, or zero if it has none
 */
public record Basic(String id, Family family, Layout layout, int externalSize) {
    private static final int X87_BYTES = 10;

    public int size() {
        return layout.size();
    }

    /** Two for a complex type, whose parts are stored like reals. */
    public int parts() {
        return family == Family.COMPLEX ? 2 : 1;
    }

    /** Whether the byte at this offset belongs to the value, and is not padding. */
    public boolean holdsValueAt(int offset) {
        return !layout.isX87() || offset % (size() / parts()) < X87_BYTES;
    }

    /** The fewest whole bytes in which any format can hold every value. */
    public int leastBytes() {
        if (family == Family.LOGICAL) {
            return 0;
        }
        if (family == Family.CHARACTER) {
            return 1;
        }
        return layout.isX87() ? (X87_BYTES - 1) * parts() : size();
    }

    public boolean isPacked() {
        return id.equals(Named.PACKED.name());
    }

    /** A library that has an optional type need not convert it (14.5.2). */
    public boolean isOptional() {
        return Named.withSymbol(id)
                .filter(type -> type.origin() == Named.Origin.FORTRAN_SIZED)
                .isPresent();
    }

    /** Within one platform the id decides the rest. */
    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Basic that
                && id.equals(that.id)
                && family == that.family
                && externalSize == that.externalSize
                && Objects.equals(layout, that.layout);
    }
}
