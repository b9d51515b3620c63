package org.mpiconform.reference;

import org.jspecify.annotations.Nullable;

/**
 * A nonblocking operation, which is active until it is awaited. A file access is carried out when it starts; a
 * collective sends when it starts and receives when it is awaited.
 */
public final class Request {
    private final Status status;
    private @Nullable Runnable completion;

    Request(Status status, Runnable completion) {
        this.status = status;
        this.completion = completion;
    }

    /** Does what {@code MPI_Wait} does. A second call returns an empty status, as a null request does. */
    public Status await() {
        Runnable pending = completion;
        if (pending == null) {
            return new Status();
        }
        completion = null;
        pending.run();
        return status;
    }
}
