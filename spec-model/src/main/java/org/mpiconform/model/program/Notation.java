package org.mpiconform.model.program;

/** How an observation is written. Unless it says otherwise, it has one operand. */
public enum Notation {
    NUMBER,
    /** A number that may be {@code UNDEFINED}. */
    COUNT,
    /** A number that may be an absolute address. */
    ADDRESS,
    /** A number that may be either. */
    BOUND,
    /** A count that must be no less than the second operand. */
    AT_LEAST,
    /** 0 or 1. */
    FLAG,
    /** The name of the first constant among the later operands that equals it, or else the number. */
    CONSTANT,
    /** The second operand if a handle equals it, or else the third, which is only a word. */
    HANDLE,
    COMBINER,
    /** The number behind a handle or a pointer; of a constant, as {@code mpi.h} has it. */
    ABI_VALUE,
    /** The name of a predefined type. */
    TYPE_NAME,
    TEXT,
    /** The error field of a status, or {@code UNCHANGED}. */
    ERROR_FIELD,
    /** The operand as it stands, for an output that this rank has no part in. */
    LITERAL,
    /** How far a pointer lies from the second operand, if within the third; with a fourth, it may be {@code BOTTOM}. */
    DISTANCE,
    /** Whose mark a shared segment has. The operands are its size, its base, and a window's model and its flag. */
    OWNER,
    /** An array and its length. */
    NUMBERS,
    ADDRESSES,
    /** The same for types that the library has returned. Each is described, and then freed. */
    TYPES,
    /** The values with which delete callbacks have run in this step. It has no operand. */
    DELETIONS,
    /** Whether a call has written to the variable behind {@code MPI_STATUS_IGNORE}. It has no operand. */
    SENTINEL,
    /** Where each byte of a buffer came from, over all passes. */
    ORIGINS,
    /** What each round has left in a buffer. */
    VALUES,
    /** The bytes of a buffer that have changed. */
    IMAGE,
    /** The bytes that have changed in the file of that name, and as a second output its size. */
    FILE
}
