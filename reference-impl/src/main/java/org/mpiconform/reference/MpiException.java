package org.mpiconform.reference;

import org.jspecify.annotations.Nullable;

/** Raised by an erroneous call. */
public final class MpiException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorClass errorClass;
    private final String problem;

    /** Creates an error; an attribute callback throws one to make its caller fail. */
    public MpiException(ErrorClass errorClass, String message) {
        this(errorClass, message, null);
    }

    MpiException(ErrorClass errorClass, String message, @Nullable Throwable cause) {
        super("MPI_" + errorClass + ": " + message, cause);
        this.errorClass = errorClass;
        this.problem = message;
    }

    /** Returns the MPI error class. */
    public ErrorClass errorClass() {
        return errorClass;
    }

    /** The message without the class. */
    String problem() {
        return problem;
    }
}
