package org.mpiconform.reference;

import org.jspecify.annotations.Nullable;

/** A message that {@link Messages#mprobe} has set aside, so that only this handle can receive it (MPI-5.0 §3.8.2). */
public final class MatchedMessage {
    private final Network network;
    /** Null if the source is {@link Mpi#PROC_NULL}. */
    private final @Nullable Message message;

    private boolean received;

    MatchedMessage(Network network, @Nullable Message message) {
        this.network = network;
        this.message = message;
    }

    /** Returns the status of the probe. */
    public Status status() {
        return message == null ? Status.fromNobody() : message.status();
    }

    /** Receives the message as {@link Messages#recv} does; a second time raises {@code ERR_REQUEST} (§3.8.3). */
    public Status mrecv(Pointer buffer, long count, Datatype datatype) {
        return imrecv(buffer, count, datatype).await();
    }

    /** The nonblocking form of {@link #mrecv}. */
    public Request imrecv(Pointer buffer, long count, Datatype datatype) {
        return receiveInto(new TypedBuffer(buffer, count, datatype));
    }

    Request receiveInto(TypedBuffer target) {
        if (received) {
            throw new MpiException(ErrorClass.ERR_REQUEST, "the message has been received already");
        }
        Message taken = message;
        if (taken == null) {
            return new Request(Status::fromNobody);
        }
        target.requireWritable();
        received = true;
        network.acknowledge(taken);
        return new Request(status(), () -> taken.storeIn(target));
    }
}
