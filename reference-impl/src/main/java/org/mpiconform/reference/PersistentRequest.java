package org.mpiconform.reference;

import org.jspecify.annotations.Nullable;

/**
 * A collective operation with fixed arguments that can run many times (MPI-5.0 §6.13). Every use after {@link #free}
 * raises {@code ERR_REQUEST}.
 */
public final class PersistentRequest {
    private @Nullable Exchange exchange;
    private @Nullable Request active;

    PersistentRequest(Exchange exchange) {
        this.exchange = exchange;
    }

    /** Sends what the buffers hold now, without waiting for any rank. The last start has to have been awaited. */
    public void start() {
        requireInactive();
        active = live().start();
    }

    /** Completes the last start, if it is still active, and returns an empty status. */
    public Status await() {
        live();
        Request started = active;
        active = null;
        return started == null ? new Status() : started.await();
    }

    /** Invalidates this request, which must not be active. */
    public void free() {
        live();
        requireInactive();
        exchange = null;
    }

    private Exchange live() {
        if (exchange == null) {
            throw new MpiException(ErrorClass.ERR_REQUEST, "the request is used after it was freed");
        }
        return exchange;
    }

    private void requireInactive() {
        if (active != null) {
            throw new MpiException(ErrorClass.ERR_REQUEST, "the request is active; await it first");
        }
    }
}
