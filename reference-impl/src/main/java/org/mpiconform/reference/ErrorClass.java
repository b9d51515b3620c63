package org.mpiconform.reference;

/** The error classes that this library raises. */
public enum ErrorClass {
    /** Permission is denied, or a file that is open only for writing is read. */
    ERR_ACCESS,
    /** The access mode is not a valid combination. */
    ERR_AMODE,
    /** An argument is wrong in a way that no other class covers. */
    ERR_ARG,
    /** The path cannot be opened as a file. */
    ERR_BAD_FILE,
    /** An access falls outside its block, or the block is closed. */
    ERR_BUFFER,
    /** A count or a block length is negative, or too large to carry out. */
    ERR_COUNT,
    /** The file is closed. */
    ERR_FILE,
    /** A file that must be new exists. */
    ERR_FILE_EXISTS,
    /** The file system failed in a way that no other class covers. */
    ERR_IO,
    /** The attribute key has been freed. */
    ERR_KEYVAL,
    /** The ranks differ in a collective call, or in an argument that they must share. */
    ERR_NOT_SAME,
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
    /** The tag is negative. */
    ERR_TAG,
    /** The data does not fit the buffer. */
    ERR_TRUNCATE,
    /** The datatype is freed, uncommitted or unsuitable for the call. */
    ERR_TYPE,
    /** The data representation is unknown. */
    ERR_UNSUPPORTED_DATAREP,
    /** The call needs random access, but the file is sequential. */
    ERR_UNSUPPORTED_OPERATION
}
