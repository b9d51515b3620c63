package org.mpiconform.reference;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How one side of a collective divides its buffer among the ranks. No argument is looked at until a part is asked for,
 * so those that the standard ignores can be anything.
 */
final class Parts {
    private final @Nullable Pointer buffer;
    private final IntFunction<TypedBuffer> parts;

    private Parts(@Nullable Pointer buffer, IntFunction<TypedBuffer> parts) {
        this.buffer = buffer;
        this.parts = parts;
    }

    /** The same entries for every rank. */
    static Parts whole(@Nullable Pointer buffer, long count, @Nullable Datatype type) {
        return new Parts(buffer, rank -> inExtents(buffer, 0, count, type));
    }

    /** Equal parts, one after another in rank order. */
    static Parts equal(@Nullable Pointer buffer, long count, @Nullable Datatype type) {
        return new Parts(buffer, rank -> inExtents(buffer, rank * count, count, type));
    }

    /** Parts whose displacements count extents of their one type. */
    static Parts varying(
            @Nullable Pointer buffer,
            long @Nullable [] counts,
            long @Nullable [] displacements,
            @Nullable Datatype type) {
        return new Parts(
                buffer,
                rank -> inExtents(
                        buffer, entry(displacements, rank, "displacements"), entry(counts, rank, "counts"), type));
    }

    /** Parts with a type each, whose displacements count bytes. */
    static Parts typed(
            @Nullable Pointer buffer,
            long @Nullable [] counts,
            long @Nullable [] displacements,
            Datatype @Nullable [] types) {
        return new Parts(buffer, rank -> {
            if (types == null || rank >= types.length) {
                throw missing("datatypes", rank);
            }
            Pointer start = present(buffer).plus(entry(displacements, rank, "displacements"));
            return new TypedBuffer(start, entry(counts, rank, "counts"), present(types[rank]));
        });
    }

    boolean isInPlace() {
        return Pointer.IN_PLACE.equals(buffer);
    }

    TypedBuffer of(int rank) {
        return parts.apply(rank);
    }

    private static TypedBuffer inExtents(
            @Nullable Pointer buffer, long displacement, long count, @Nullable Datatype type) {
        long extent = present(type).typeMap().extent().longValue();
        return new TypedBuffer(present(buffer).plus(displacement * extent), count, present(type));
    }

    static long entry(long @Nullable [] values, int rank, String what) {
        if (values == null || rank >= values.length) {
            throw missing(what, rank);
        }
        return values[rank];
    }

    static Pointer present(@Nullable Pointer buffer) {
        if (buffer == null) {
            throw new MpiException(ErrorClass.ERR_BUFFER, "a buffer that this rank needs is null");
        }
        return buffer;
    }

    static Datatype present(@Nullable Datatype type) {
        if (type == null) {
            throw new MpiException(ErrorClass.ERR_TYPE, "a datatype that this rank needs is null");
        }
        return type;
    }

    private static MpiException missing(String what, int rank) {
        return new MpiException(ErrorClass.ERR_ARG, "the array of " + what + " has no entry for rank " + rank);
    }
}
