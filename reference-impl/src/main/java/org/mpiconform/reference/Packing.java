package org.mpiconform.reference;

import java.math.BigInteger;

/**
 * Packs and unpacks in the native representation (MPI-5.0 §5.2) and in external32 (§5.3). Neither has a header.
 *
 * <p>Each call that moves data takes a position in the packed buffer and returns the position after the data. It
 * raises {@code ERR_TRUNCATE} if that would be beyond the buffer's stated size.
 */
public final class Packing {
    private Packing() {}

    /** Appends {@code count} copies of the datatype at {@code in} to the packed buffer {@code out}. */
    public static long pack(Pointer in, long count, Datatype datatype, Pointer out, long outSize, long position) {
        return write(Representation.NATIVE, new TypedBuffer(in, count, datatype), out, outSize, position);
    }

    /** Takes exactly {@code count} copies of the datatype from the packed buffer {@code in}. */
    public static long unpack(Pointer in, long inSize, long position, Pointer out, long count, Datatype datatype) {
        return read(Representation.NATIVE, in, inSize, position, new TypedBuffer(out, count, datatype));
    }

    /** Returns exactly how far {@link #pack} advances, or {@link Mpi#UNDEFINED} beyond an {@code int}. */
    public static int packSize(int count, Datatype datatype) {
        return Counts.intOrUndefined(packSizeLarge(count, datatype));
    }

    /** Returns exactly how far {@link #pack} advances, or {@link Mpi#UNDEFINED} beyond a {@code long}. */
    public static long packSizeLarge(long count, Datatype datatype) {
        return size(Representation.NATIVE, count, datatype);
    }

    /** Does what {@link #pack} does, converting to external32. */
    public static long packExternal(
            Pointer in, long count, Datatype datatype, Pointer out, long outSize, long position) {
        return write(Representation.EXTERNAL32, new TypedBuffer(in, count, datatype), out, outSize, position);
    }

    /** Does what {@link #unpack} does, converting from external32. */
    public static long unpackExternal(
            Pointer in, long inSize, long position, Pointer out, long count, Datatype datatype) {
        return read(Representation.EXTERNAL32, in, inSize, position, new TypedBuffer(out, count, datatype));
    }

    /** Returns exactly how far {@link #packExternal} advances, or {@link Mpi#UNDEFINED} beyond a {@code long}. */
    public static long packExternalSize(long count, Datatype datatype) {
        return size(Representation.EXTERNAL32, count, datatype);
    }

    private static long size(Representation representation, long count, Datatype datatype) {
        BigInteger one = representation.size(datatype.typeMap().tally());
        return Counts.longOrUndefined(Counts.times(one, Counts.checked(count, "the count")));
    }

    private static long write(
            Representation representation, TypedBuffer data, Pointer packed, long size, long position) {
        packed.requireLocation();
        long length = fitted(data.size(representation), size, position);
        if (length > 0) {
            data.requireInsideBlock();
            long address = packed.address() + position;
            packed.blockFor(address)
                    .store(address, length, (bytes, index) -> data.gather(representation, bytes, index));
        }
        return position + length;
    }

    private static long read(
            Representation representation, Pointer packed, long size, long position, TypedBuffer data) {
        packed.requireLocation();
        long length = fitted(data.size(representation), size, position);
        if (length > 0) {
            data.requireWritable();
            data.requireInsideBlock();
            long address = packed.address() + position;
            packed.blockFor(address)
                    .load(address, length, (bytes, index) -> data.scatter(representation, bytes, index, (int) length));
        }
        return position + length;
    }

    private static long fitted(BigInteger length, long size, long position) {
        if (position < 0 || position > size) {
            throw new MpiException(ErrorClass.ERR_ARG, "position " + position + " is not in a buffer of " + size);
        }
        if (length.compareTo(BigInteger.valueOf(size - position)) > 0) {
            throw new MpiException(
                    ErrorClass.ERR_TRUNCATE,
                    length + " bytes from position " + position + " do not fit a packed buffer of " + size);
        }
        return length.longValue();
    }
}
