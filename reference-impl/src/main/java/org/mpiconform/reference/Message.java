package org.mpiconform.reference;

/** Data in the native representation, with the envelope that selects it (§3.2.3). */
final class Message {
    private final int context;
    private final int source;
    private final int tag;
    private final byte[] payload;

    Message(int context, int source, int tag, byte[] payload) {
        this.context = context;
        this.source = source;
        this.tag = tag;
        this.payload = payload;
    }

    boolean matches(int wantedContext, int wantedSource, int wantedTag) {
        return context == wantedContext
                && (wantedSource == Mpi.ANY_SOURCE || wantedSource == source)
                && (wantedTag == Mpi.ANY_TAG || wantedTag == tag);
    }

    byte[] payload() {
        return payload;
    }

    Status status() {
        return new Status(source, tag, payload.length);
    }
}
