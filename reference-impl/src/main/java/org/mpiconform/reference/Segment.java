package org.mpiconform.reference;

/**
 * One rank's part of a window (MPI-5.0 §12.2).
 *
 * @param base where it starts
 * @param size how many bytes it has
 * @param dispUnit how many bytes one step of a target displacement covers
 */
public record Segment(Pointer base, long size, int dispUnit) {
    static void check(long size, int dispUnit) {
        if (size < 0) {
            throw new MpiException(ErrorClass.ERR_SIZE, "the size is " + size + "; it must not be negative");
        }
        if (dispUnit < 1) {
            throw new MpiException(
                    ErrorClass.ERR_DISP, "the displacement unit is " + dispUnit + "; it must be positive");
        }
    }

    /** A segment over memory that the calling rank already has. */
    static Segment over(Pointer base, long size, int dispUnit) {
        check(size, dispUnit);
        return new Segment(base.pinned(size), size, dispUnit);
    }

    boolean contains(long address) {
        long offset = address - base.address();
        return offset >= 0 && offset < size;
    }

    /** The address after the last byte. */
    long end() {
        return base.address() + size;
    }
}
