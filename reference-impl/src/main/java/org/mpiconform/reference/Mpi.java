package org.mpiconform.reference;

/** The library's integer constants, address arithmetic (MPI-5.0 §5.1.5) and buffer for buffered sends (§3.6). */
public final class Mpi {
    /** The result of a query that has no answer, or whose answer does not fit its output. */
    public static final int UNDEFINED = -32766;

    /** Matches a message from any rank. */
    public static final int ANY_SOURCE = -1;

    /** Matches a message with any tag. */
    public static final int ANY_TAG = -2;

    /** A peer with which communication finishes at once and moves nothing. */
    public static final int PROC_NULL = -3;

    /** What the root of a collective on an inter-communicator passes as the root. */
    public static final int ROOT = -4;

    /** The most room that a buffered send takes beyond its data. */
    public static final int BSEND_OVERHEAD = 512;

    /** The room for a name, which includes C's terminator. */
    public static final int MAX_OBJECT_NAME = 128;

    /** How {@link Order#C} is decoded. */
    public static final int ORDER_C = 12;

    /** How {@link Order#FORTRAN} is decoded. */
    public static final int ORDER_FORTRAN = 15;

    /** How {@link Distribution#NONE} is decoded. */
    public static final int DISTRIBUTE_NONE = 16;

    /** How {@link Distribution#BLOCK} is decoded. */
    public static final int DISTRIBUTE_BLOCK = 17;

    /** How {@link Distribution#CYCLIC} is decoded. */
    public static final int DISTRIBUTE_CYCLIC = 18;

    /** Asks for a distribution's default block length; negative, so that it is no real length. */
    public static final int DISTRIBUTE_DFLT_DARG = -1;

    /** Starts every file pointer at the end of the file. */
    public static final int MODE_APPEND = 1;

    /** Creates a file that does not exist. */
    public static final int MODE_CREATE = 2;

    /** Deletes the file when it is closed. */
    public static final int MODE_DELETE_ON_CLOSE = 4;

    /** With {@link #MODE_CREATE}, refuses a file that exists. */
    public static final int MODE_EXCL = 8;

    /** Opens a file only for reading. */
    public static final int MODE_RDONLY = 16;

    /** Opens a file for reading and writing. */
    public static final int MODE_RDWR = 32;

    /** Allows access only through the shared file pointer, without seeking. */
    public static final int MODE_SEQUENTIAL = 64;

    /** Promises that nothing else has the file open; it changes nothing here. */
    public static final int MODE_UNIQUE_OPEN = 128;

    /** Opens a file only for writing. */
    public static final int MODE_WRONLY = 256;

    /** Starts the view of a sequential file where its shared pointer is. */
    public static final long DISPLACEMENT_CURRENT = Long.MIN_VALUE;

    /** A lock on a window that keeps every other rank out. */
    public static final int LOCK_EXCLUSIVE = 301;

    /** A lock on a window that keeps out only exclusive locks. */
    public static final int LOCK_SHARED = 302;

    /** Promises that a lock, a post or a start has nothing to wait for; it changes nothing here. */
    public static final int MODE_NOCHECK = 1024;

    /** Tells a fence that no put comes before it. */
    public static final int MODE_NOPRECEDE = 2048;

    /** Tells a fence that no put will reach the caller's memory before the next. */
    public static final int MODE_NOPUT = 4096;

    /** Tells a fence that the caller has not written to its memory since the last. */
    public static final int MODE_NOSTORE = 8192;

    /** Tells a fence that no put comes after it. */
    public static final int MODE_NOSUCCEED = 16384;

    private Mpi() {}

    /** Returns the absolute address of a location; {@link Pointer#BOTTOM} is at zero. */
    public static long getAddress(Pointer location) {
        return location.address();
    }

    /** Returns the address that lies {@code displacement} bytes after {@code base}. */
    public static long aintAdd(long base, long displacement) {
        return base + displacement;
    }

    /** Returns how many bytes {@code first} lies after {@code second}. */
    public static long aintDiff(long first, long second) {
        return first - second;
    }

    /** Lends memory to the calling rank's buffered sends, on all communicators. */
    public static void bufferAttach(Pointer buffer, long size) {
        RankState.current().sendBuffer().attach(buffer, size);
    }

    /** Takes back and returns what {@link #bufferAttach} lent. */
    public static AttachedBuffer bufferDetach() {
        return RankState.current().sendBuffer().detach();
    }
}
