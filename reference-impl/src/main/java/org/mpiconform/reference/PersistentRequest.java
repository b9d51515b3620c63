package org.mpiconform.reference;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An operation with fixed arguments that can run many times (MPI-5.0 §3.9, §4.2, §6.13). Every use after
 * {@link #free} raises {@code ERR_REQUEST}.
 */
public final class PersistentRequest {
    private @Nullable Operation operation;
    private @Nullable Request active;

    PersistentRequest(Operation operation) {
        this.operation = operation;
    }

    /** Sends what the buffers hold now, unless they are partitioned, and never waits. The request must be inactive. */
    public void start() {
        requireInactive();
        active = live().start();
    }

    /** Completes the last start, if it is still active, and returns an empty status. */
    public Status await() {
        if (live() instanceof PartitionedSend send && active != null) {
            send.requireAllReady();
        }
        Request started = active;
        active = null;
        return started == null ? new Status() : started.await();
    }

    /** Sends what one partition of an active partitioned send holds now (§4.2.1). */
    public void pready(int partition) {
        if (!(live() instanceof PartitionedSend send) || active == null) {
            throw new MpiException(ErrorClass.ERR_REQUEST, "pready needs a request of psendInit that was started");
        }
        send.ready(partition);
    }

    /** Does {@link #pready} for the partitions from {@code low} up to and including {@code high}. */
    public void preadyRange(int low, int high) {
        IntStream.rangeClosed(low, high).forEach(this::pready);
    }

    /** Does {@link #pready} for each of the partitions. */
    public void preadyList(int[] partitions) {
        Arrays.stream(partitions).forEach(this::pready);
    }

    /** Returns whether a partition of a partitioned receive is in its buffer, or the request is inactive (§4.2.2). */
    public boolean parrived(int partition) {
        if (!(live() instanceof PartitionedReceive receive)) {
            throw new MpiException(ErrorClass.ERR_REQUEST, "parrived needs a request of precvInit");
        }
        return active == null || receive.hasArrived(partition);
    }

    /** Invalidates this request, which must not be active. */
    public void free() {
        live();
        requireInactive();
        operation = null;
    }

    private Operation live() {
        if (operation == null) {
            throw new MpiException(ErrorClass.ERR_REQUEST, "the request is used after it was freed");
        }
        return operation;
    }

    private void requireInactive() {
        if (active != null) {
            throw new MpiException(ErrorClass.ERR_REQUEST, "the request is active; await it first");
        }
    }
}
