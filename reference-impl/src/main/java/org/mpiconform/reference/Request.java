package org.mpiconform.reference;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A nonblocking operation, which is active until it is awaited. A file or window access is carried out when it starts;
 * a message or a collective reads its send buffer when it starts, and fills its receive buffer when it is awaited.
 */
public final class Request {
    private @Nullable Supplier<Status> completion;

    Request(Supplier<Status> completion) {
        this.completion = completion;
    }

    Request(Status status, Runnable completion) {
        this(() -> {
            completion.run();
            return status;
        });
    }

    /** A request with nothing left to do. */
    static Request done() {
        return new Request(Status::new);
    }

    /** Does what {@code MPI_Wait} does. A second call returns an empty status, as a null request does. */
    public Status await() {
        Supplier<Status> pending = completion;
        completion = null;
        return pending == null ? new Status() : pending.get();
    }
}
