package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.List;

/** Data in the native representation, with the envelope that selects it (§3.2.3). */
final class Message {
    private final int context;
    private final int source;
    private final int tag;
    private final byte[] payload;
    private final List<?> objects;
    /** The world's rank of a synchronous sender, until a receive starts. Once posted, the network guards it. */
    private List<Integer> waiting = List.of();

    Message(int context, int source, int tag, byte[] payload) {
        this(context, source, tag, payload, List.of());
    }

    /** A message of the library's own, which carries objects because the ranks share a heap. */
    Message(int context, int source, int tag, List<?> objects) {
        this(context, source, tag, new byte[0], objects);
    }

    private Message(int context, int source, int tag, byte[] payload, List<?> objects) {
        this.context = context;
        this.source = source;
        this.tag = tag;
        this.payload = payload;
        this.objects = objects;
    }

    boolean matches(int wantedContext, int wantedSource, int wantedTag) {
        return context == wantedContext
                && (wantedSource == Mpi.ANY_SOURCE || wantedSource == source)
                && (wantedTag == Mpi.ANY_TAG || wantedTag == tag);
    }

    void holdSender(int worldRank) {
        waiting = List.of(worldRank);
    }

    /** Returns the sender, if it was held. */
    List<Integer> release() {
        List<Integer> released = waiting;
        waiting = List.of();
        return released;
    }

    boolean isReleased() {
        return waiting.isEmpty();
    }

    int tag() {
        return tag;
    }

    int length() {
        return payload.length;
    }

    /** The data itself, which other receivers may share. */
    byte[] payload() {
        return payload;
    }

    /** Fills the first entries of the buffer, or leaves it as it was if it is too short. */
    void storeIn(TypedBuffer target) {
        BigInteger room = target.size(Representation.NATIVE);
        if (room.compareTo(BigInteger.valueOf(payload.length)) < 0) {
            throw new MpiException(
                    ErrorClass.ERR_TRUNCATE,
                    "a message of " + payload.length + " bytes does not fit a buffer of " + room);
        }
        target.scatter(Representation.NATIVE, payload, 0, payload.length);
    }

    List<?> objects() {
        return objects;
    }

    Status status() {
        return new Status(source, tag, payload.length);
    }
}
