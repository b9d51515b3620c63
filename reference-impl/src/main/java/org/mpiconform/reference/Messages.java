package org.mpiconform.reference;

/** The calls of a {@link Communicator} that pass a message between two ranks (MPI-5.0 §3, §4). */
public sealed interface Messages permits Communicator {
    /** Copies the buffer into a message and returns without waiting for the receiver. */
    default void send(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        messages()
                .send(new TypedBuffer(buffer, count, datatype), destination, tag)
                .run();
    }

    /** The nonblocking form of {@link #send}. */
    default Request isend(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        return messages()
                .send(new TypedBuffer(buffer, count, datatype), destination, tag)
                .start();
    }

    /** The persistent form of {@link #send}. */
    default PersistentRequest sendInit(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        return new PersistentRequest(messages().send(new TypedBuffer(buffer, count, datatype), destination, tag));
    }

    /** Does {@link #send}, and waits until a receive has started on the message (§3.4). */
    default void ssend(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        messages()
                .synchronousSend(new TypedBuffer(buffer, count, datatype), destination, tag)
                .run();
    }

    /** The nonblocking form of {@link #ssend}. */
    default Request issend(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        return messages()
                .synchronousSend(new TypedBuffer(buffer, count, datatype), destination, tag)
                .start();
    }

    /** The persistent form of {@link #ssend}. */
    default PersistentRequest ssendInit(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        return new PersistentRequest(
                messages().synchronousSend(new TypedBuffer(buffer, count, datatype), destination, tag));
    }

    /** Does {@link #send}, without checking that the receive has been posted (§3.4). */
    default void rsend(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        messages()
                .send(new TypedBuffer(buffer, count, datatype), destination, tag)
                .run();
    }

    /** The nonblocking form of {@link #rsend}. */
    default Request irsend(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        return messages()
                .send(new TypedBuffer(buffer, count, datatype), destination, tag)
                .start();
    }

    /** The persistent form of {@link #rsend}. */
    default PersistentRequest rsendInit(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        return new PersistentRequest(messages().send(new TypedBuffer(buffer, count, datatype), destination, tag));
    }

    /** Does {@link #send} if the data fits the buffer of {@link Mpi#bufferAttach} (§3.6). */
    default void bsend(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        messages()
                .bufferedSend(new TypedBuffer(buffer, count, datatype), destination, tag)
                .run();
    }

    /** The nonblocking form of {@link #bsend}. */
    default Request ibsend(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        return messages()
                .bufferedSend(new TypedBuffer(buffer, count, datatype), destination, tag)
                .start();
    }

    /** The persistent form of {@link #bsend}. */
    default PersistentRequest bsendInit(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        return new PersistentRequest(
                messages().bufferedSend(new TypedBuffer(buffer, count, datatype), destination, tag));
    }

    /**
     * Waits for a matching message and stores it in the first entries of the buffer (§3.2.4). One that is too long is
     * consumed, leaves the buffer as it was, and raises {@code ERR_TRUNCATE}.
     */
    default Status recv(Pointer buffer, long count, Datatype datatype, int source, int tag) {
        return messages().receiveNow(new TypedBuffer(buffer, count, datatype), source, tag);
    }

    /** The nonblocking form of {@link #recv}. Receives match in the order in which they start (§3.7.4). */
    default Request irecv(Pointer buffer, long count, Datatype datatype, int source, int tag) {
        return messages()
                .receive(new TypedBuffer(buffer, count, datatype), source, tag)
                .start();
    }

    /** The persistent form of {@link #recv}. */
    default PersistentRequest recvInit(Pointer buffer, long count, Datatype datatype, int source, int tag) {
        return new PersistentRequest(messages().receive(new TypedBuffer(buffer, count, datatype), source, tag));
    }

    /** Sends and then receives; nothing is sent if the arguments of the receive are wrong. */
    default Status sendrecv(
            Pointer sendBuffer,
            long sendCount,
            Datatype sendType,
            int destination,
            int sendTag,
            Pointer recvBuffer,
            long recvCount,
            Datatype recvType,
            int source,
            int recvTag) {
        return isendrecv(
                        sendBuffer,
                        sendCount,
                        sendType,
                        destination,
                        sendTag,
                        recvBuffer,
                        recvCount,
                        recvType,
                        source,
                        recvTag)
                .await();
    }

    /** The nonblocking form of {@link #sendrecv}; the request gives the status of the receive. */
    default Request isendrecv(
            Pointer sendBuffer,
            long sendCount,
            Datatype sendType,
            int destination,
            int sendTag,
            Pointer recvBuffer,
            long recvCount,
            Datatype recvType,
            int source,
            int recvTag) {
        TypedBuffer target = new TypedBuffer(recvBuffer, recvCount, recvType);
        TypedBuffer data = new TypedBuffer(sendBuffer, sendCount, sendType);
        return messages().sendThenReceive(data, destination, sendTag, target, source, recvTag);
    }

    /** Does {@link #sendrecv} with one buffer for both. */
    default Status sendrecvReplace(
            Pointer buffer, long count, Datatype datatype, int destination, int sendTag, int source, int recvTag) {
        return isendrecvReplace(buffer, count, datatype, destination, sendTag, source, recvTag)
                .await();
    }

    /** The nonblocking form of {@link #sendrecvReplace}; the request gives the status of the receive. */
    default Request isendrecvReplace(
            Pointer buffer, long count, Datatype datatype, int destination, int sendTag, int source, int recvTag) {
        return isendrecv(buffer, count, datatype, destination, sendTag, buffer, count, datatype, source, recvTag);
    }

    /** Waits for a matching message and returns its status, leaving it to be received. */
    default Status probe(int source, int tag) {
        return messages().probe(source, tag);
    }

    /** Waits for a matching message and hides it from all other probes and receives (§3.8.2). */
    default MatchedMessage mprobe(int source, int tag) {
        return messages().matchingProbe(source, tag);
    }

    /** Returns a send of partitions of {@code count} copies each, which leave as they are marked ready (§4.2.1). */
    default PersistentRequest psendInit(
            Pointer buffer, int partitions, long count, Datatype datatype, int destination, int tag) {
        return new PersistentRequest(
                messages().partitionedSend(Partitions.of(buffer, partitions, count, datatype), destination, tag));
    }

    /** Returns the receive for a {@link #psendInit} of the same total size; it takes no wildcards (§4.2.1). */
    default PersistentRequest precvInit(
            Pointer buffer, int partitions, long count, Datatype datatype, int source, int tag) {
        return new PersistentRequest(
                messages().partitionedReceive(Partitions.of(buffer, partitions, count, datatype), source, tag));
    }

    private PointToPoint messages() {
        return new PointToPoint(((Communicator) this).endpoint());
    }
}
