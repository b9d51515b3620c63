package org.mpiconform.reference;

import org.jspecify.annotations.Nullable;

/** A nonblocking file access. It is carried out when it starts, but stays active until it is awaited. */
public final class Request {
    private final Runnable onCompletion;
    private @Nullable Status status;

    Request(Status status, Runnable onCompletion) {
        this.status = status;
        this.onCompletion = onCompletion;
    }

    /** Does what {@code MPI_Wait} does. A second call returns an empty status, as a null request does. */
    public Status await() {
        Status result = status;
        if (result == null) {
            return new Status();
        }
        status = null;
        onCompletion.run();
        return result;
    }
}
