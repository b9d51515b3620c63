package org.mpiconform.reference;

/** The arrays that hold the data of one transfer. */
final class Streams {
    /** Virtual machines refuse the last few lengths of an array. */
    static final int MAX_BYTES = Integer.MAX_VALUE - 8;

    private Streams() {}

    static int checkedSize(long size) {
        if (size > MAX_BYTES) {
            throw new MpiException(
                    ErrorClass.ERR_NO_MEM,
                    "one transfer holds at most " + MAX_BYTES + " bytes, but this one has " + size
                            + "; move the data in several calls");
        }
        return (int) size;
    }

    static byte[] allocate(long size) {
        try {
            return new byte[checkedSize(size)];
        } catch (OutOfMemoryError full) {
            throw new MpiException(
                    ErrorClass.ERR_NO_MEM,
                    "the heap has no room for a transfer of " + size + " bytes; raise it with java -Xmx",
                    full);
        }
    }
}
