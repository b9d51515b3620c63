package org.mpiconform.reference;

/** The error classes that this library raises. */
public enum ErrorClass {
    /** Permission is denied, or a file that is open only for writing is read. */
    ERR_ACCESS,
    /** The access mode is not a valid combination. */
    ERR_AMODE,
    /** An argument is wrong in a way that no other class covers. */
    ERR_ARG,
    /** The assertions have a bit that does not apply to the call. */
    ERR_ASSERT,
    /** The path cannot be opened as a file. */
    ERR_BAD_FILE,
    /** No memory is attached at that address. */
    ERR_BASE,
    /** An access falls outside its block, the block is closed, {@link Pointer#IN_PLACE} is misplaced, or bsend has no room. */
    ERR_BUFFER,
    /** A count or a block length is negative, or too large to carry out. */
    ERR_COUNT,
    /** A displacement unit is not positive, or a target displacement is negative. */
    ERR_DISP,
    /** The file is closed. */
    ERR_FILE,
    /** A file that must be new exists. */
    ERR_FILE_EXISTS,
    /** The file system failed in a way that no other class covers. */
    ERR_IO,
    /** The attribute key has been freed, or is predefined and cannot be changed. */
    ERR_KEYVAL,
    /** The ranks differ in a collective call, or in an argument that they must share. */
    ERR_NOT_SAME,
    /** The memory asked for exceeds the address space or the heap, or one transfer is too large. */
    ERR_NO_MEM,
    /** The file or its directory does not exist. */
    ERR_NO_SUCH_FILE,
    /** The ranks are deadlocked, a thread was interrupted, or a rank threw a checked exception. */
    ERR_OTHER,
    /** The call would wait, but another rank has failed. */
    ERR_PROC_ABORTED,
    /** The rank is not in the communicator or process grid. */
    ERR_RANK,
    /** A file that is open only for reading is changed. */
    ERR_READ_ONLY,
    /** A request or a split collective is still active, or the one to be ended is not. */
    ERR_REQUEST,
    /** The memory overlaps some that is already attached. */
    ERR_RMA_ATTACH,
    /** The call does not apply to a window of that flavor. */
    ERR_RMA_FLAVOR,
    /** The target buffer is not inside the memory that the target exposes. */
    ERR_RMA_RANGE,
    /** A one-sided call lies outside an epoch that allows it, or epochs overlap. */
    ERR_RMA_SYNC,
    /** The size of a window or of attached memory is negative. */
    ERR_SIZE,
    /** The tag is negative. */
    ERR_TAG,
    /** The data does not fit the buffer. */
    ERR_TRUNCATE,
    /** The datatype is freed, uncommitted or unsuitable for the call. */
    ERR_TYPE,
    /** The data representation is unknown. */
    ERR_UNSUPPORTED_DATAREP,
    /** The call needs random access, but the file is sequential. */
    ERR_UNSUPPORTED_OPERATION,
    /** The window is freed. */
    ERR_WIN,
    /** The communicator is freed, is the world's and cannot be, or is of the wrong kind for the call. */
    ERR_COMM,
    /** The root is not in the communicator. */
    ERR_ROOT,
    /** The operation is freed, or is not defined for the datatype or the call. */
    ERR_OP,
    /** The group is freed, or has a member that is not in the window. */
    ERR_GROUP,
    /** The lock type is neither shared nor exclusive. */
    ERR_LOCKTYPE,
    /** A dimension is not positive, or the grid has more places than there are ranks. */
    ERR_DIMS,
    /** The communicator has no topology. */
    ERR_TOPOLOGY
}
