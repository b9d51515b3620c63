package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One rank's handle to a communicator that holds all ranks of its {@link World}. Only that rank's thread may use it. */
public final class Communicator {
    private final Network network;
    private final int context;
    private final int rank;

    Communicator(Network network, int context, int rank) {
        this.network = network;
        this.context = context;
        this.rank = rank;
    }

    /** Returns the caller's rank. */
    public int rank() {
        return rank;
    }

    /** Returns the number of ranks. */
    public int size() {
        return network.size();
    }

    /** Returns a communicator of the same ranks whose messages never match this one's. Collective. */
    public Communicator dup() {
        return new Communicator(network, allreduceMin(network.newContext()), rank);
    }

    /** Copies the buffer into a message and returns without waiting for the receiver. */
    public void send(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        TypedBuffer data = new TypedBuffer(buffer, count, datatype);
        requireEnvelope(destination, tag);
        if (destination == Mpi.PROC_NULL) {
            return;
        }
        network.post(destination, new Message(context, rank, tag, data.gather(Representation.NATIVE)));
    }

    /**
     * Waits for a matching message and stores it in the first entries of the buffer (§3.2.4). One that is too long is
     * consumed, leaves the buffer as it was, and raises {@code ERR_TRUNCATE}.
     */
    public Status recv(Pointer buffer, long count, Datatype datatype, int source, int tag) {
        return receive(checkedTarget(buffer, count, datatype, source, tag), source, tag);
    }

    /** Sends and then receives; nothing is sent if the arguments of the receive are wrong. */
    public Status sendrecv(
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
        TypedBuffer target = checkedTarget(recvBuffer, recvCount, recvType, source, recvTag);
        send(sendBuffer, sendCount, sendType, destination, sendTag);
        return receive(target, source, recvTag);
    }

    /** Waits for a matching message and returns its status, leaving it to be received. */
    public Status probe(int source, int tag) {
        requirePattern(source, tag);
        if (source == Mpi.PROC_NULL) {
            return fromNobody();
        }
        return network.peek(rank, message -> message.matches(context, source, tag))
                .status();
    }

    /** Returns once every rank has called it. */
    public void barrier() {
        allreduceMin(0);
    }

    /** Returns the least of the values that the ranks pass. Collective. */
    public int allreduceMin(int value) {
        return Collections.min(allgather(value));
    }

    /** What every rank passed, in rank order. Collective. */
    <T> List<T> allgather(T value) {
        if (rank != 0) {
            network.post(0, new Message(context + 1, rank, List.of(value)));
            return takeCollective(0);
        }
        List<T> values = new ArrayList<>(List.of(value));
        for (int other = 1; other < size(); other++) {
            values.addAll(takeCollective(other));
        }
        List<T> all = List.copyOf(values);
        for (int other = 1; other < size(); other++) {
            network.post(other, new Message(context + 1, rank, all));
        }
        return all;
    }

    @SuppressWarnings("unchecked") // Every caller of allgather on one context passes the same class.
    private <T> List<T> takeCollective(int source) {
        return (List<T>) network.take(rank, message -> message.matches(context + 1, source, 0))
                .objects();
    }

    private TypedBuffer checkedTarget(Pointer buffer, long count, Datatype datatype, int source, int tag) {
        TypedBuffer target = new TypedBuffer(buffer, count, datatype);
        requirePattern(source, tag);
        if (source != Mpi.PROC_NULL) {
            target.requireWritable();
        }
        return target;
    }

    private Status receive(TypedBuffer target, int source, int tag) {
        if (source == Mpi.PROC_NULL) {
            return fromNobody();
        }
        Message taken = network.take(rank, message -> message.matches(context, source, tag));
        byte[] payload = taken.payload();
        BigInteger room = target.size(Representation.NATIVE);
        if (room.compareTo(BigInteger.valueOf(payload.length)) < 0) {
            throw new MpiException(
                    ErrorClass.ERR_TRUNCATE,
                    "a message of " + payload.length + " bytes does not fit a buffer of " + room);
        }
        target.scatter(Representation.NATIVE, payload, 0, payload.length);
        return taken.status();
    }

    private static Status fromNobody() {
        return new Status(Mpi.PROC_NULL, Mpi.ANY_TAG, 0);
    }

    private void requirePattern(int source, int tag) {
        requireEnvelope(source == Mpi.ANY_SOURCE ? 0 : source, tag == Mpi.ANY_TAG ? 0 : tag);
    }

    private void requireEnvelope(int peer, int tag) {
        if (peer != Mpi.PROC_NULL && (peer < 0 || peer >= size())) {
            throw new MpiException(ErrorClass.ERR_RANK, "rank " + peer + " is not in a communicator of " + size());
        }
        if (tag < 0) {
            throw new MpiException(ErrorClass.ERR_TAG, "the tag is " + tag + "; it must not be negative");
        }
    }
}
