package org.mpiconform.reference;

/** The error classes that this library raises. */
public enum ErrorClass {
    /** An argument is wrong in a way that no other class covers. */
    ERR_ARG,
    /** An access falls outside its block, or the block is closed. */
    ERR_BUFFER,
    /** A count or a block length is negative, or too large to carry out. */
    ERR_COUNT,
    /** The attribute key has been freed. */
    ERR_KEYVAL,
    /** The ranks are deadlocked, a thread was interrupted, or a rank threw a checked exception. */
    ERR_OTHER,
    /** The call would wait, but another rank has failed. */
    ERR_PROC_ABORTED,
    /** The rank is not in the communicator or process grid. */
    ERR_RANK,
    /** The tag is negative. */
    ERR_TAG,
    /** The data does not fit the buffer. */
    ERR_TRUNCATE,
    /** The datatype is freed, uncommitted or unsuitable for the call. */
    ERR_TYPE
}
