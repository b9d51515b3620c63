package org.mpiconform.adapters;

/** Something that a run needs is missing or broken. It is never blamed on the library; the message gives the remedy. */
public final class CannotRun extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CannotRun(String message) {
        super(message);
    }

    public CannotRun(String message, Throwable cause) {
        super(message, cause);
    }
}
