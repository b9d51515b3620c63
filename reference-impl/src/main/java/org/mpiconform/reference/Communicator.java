package org.mpiconform.reference;

import java.math.BigInteger;
import java.nio.ByteBuffer;

/** One rank's handle to a communicator that holds all ranks of its {@link World}. Only that rank's thread may use it. */
public final class Communicator {
    /** A message is one array, and virtual machines refuse the last few lengths. */
    private static final BigInteger MAX_MESSAGE_BYTES = BigInteger.valueOf(Integer.MAX_VALUE - 8);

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
        data.requireInsideBlock();
        BigInteger size = data.size(Representation.NATIVE);
        if (size.compareTo(MAX_MESSAGE_BYTES) > 0) {
            throw new MpiException(
                    ErrorClass.ERR_COUNT, "a message of " + size + " bytes exceeds " + MAX_MESSAGE_BYTES);
        }
        byte[] payload = new byte[size.intValue()];
        data.gather(Representation.NATIVE, payload, 0);
        network.post(destination, new Message(context, rank, tag, payload));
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
        if (rank != 0) {
            postCollective(0, value);
            return takeCollective(0);
        }
        int least = value;
        for (int other = 1; other < size(); other++) {
            least = Math.min(least, takeCollective(other));
        }
        for (int other = 1; other < size(); other++) {
            postCollective(other, least);
        }
        return least;
    }

    private void postCollective(int destination, int value) {
        byte[] payload = ByteBuffer.allocate(Integer.BYTES).putInt(value).array();
        network.post(destination, new Message(context + 1, rank, 0, payload));
    }

    private int takeCollective(int source) {
        Message taken = network.take(rank, message -> message.matches(context + 1, source, 0));
        return ByteBuffer.wrap(taken.payload()).getInt();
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
