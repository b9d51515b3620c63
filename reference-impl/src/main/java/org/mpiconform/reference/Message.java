package org.mpiconform.reference;

import java.util.List;

/** Data in the native representation, with the envelope that selects it (§3.2.3). */
final class Message {
    private final int context;
    private final int source;
    private final int tag;
    private final byte[] payload;
    private final List<?> objects;

    Message(int context, int source, int tag, byte[] payload) {
        this(context, source, tag, payload, List.of());
    }

    /** A message of the library's own, which carries objects because the ranks share a heap. */
    Message(int context, int source, List<?> objects) {
        this(context, source, 0, new byte[0], objects);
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

    byte[] payload() {
        return payload;
    }

    List<?> objects() {
        return objects;
    }

    Status status() {
        return new Status(source, tag, payload.length);
    }
}
