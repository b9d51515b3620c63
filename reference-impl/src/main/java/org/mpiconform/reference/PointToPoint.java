package org.mpiconform.reference;

/** Blocking messages between two ranks of a communicator (§3.2). */
record PointToPoint(Endpoint endpoint) {
    void send(TypedBuffer data, int destination, int tag) {
        requireEnvelope(destination, tag);
        if (destination != Mpi.PROC_NULL) {
            endpoint.post(Traffic.USER, destination, tag, data.gather(Representation.NATIVE));
        }
    }

    Status receive(TypedBuffer target, int source, int tag) {
        requireReceivable(target, source, tag);
        if (source == Mpi.PROC_NULL) {
            return fromNobody();
        }
        Message taken = endpoint.take(Traffic.USER, source, tag);
        taken.storeIn(target);
        return taken.status();
    }

    Status sendThenReceive(
            TypedBuffer target, int source, int receiveTag, TypedBuffer data, int destination, int sendTag) {
        requireReceivable(target, source, receiveTag);
        send(data, destination, sendTag);
        return receive(target, source, receiveTag);
    }

    Status probe(int source, int tag) {
        requirePattern(source, tag);
        return source == Mpi.PROC_NULL
                ? fromNobody()
                : endpoint.peek(Traffic.USER, source, tag).status();
    }

    private void requireReceivable(TypedBuffer target, int source, int tag) {
        requirePattern(source, tag);
        if (source != Mpi.PROC_NULL) {
            target.requireWritable();
        }
    }

    private static Status fromNobody() {
        return new Status(Mpi.PROC_NULL, Mpi.ANY_TAG, 0);
    }

    private void requirePattern(int source, int tag) {
        requireEnvelope(source == Mpi.ANY_SOURCE ? 0 : source, tag == Mpi.ANY_TAG ? 0 : tag);
    }

    private void requireEnvelope(int peer, int tag) {
        if (peer != Mpi.PROC_NULL && (peer < 0 || peer >= endpoint.size())) {
            throw new MpiException(
                    ErrorClass.ERR_RANK, "rank " + peer + " is not in a communicator of " + endpoint.size());
        }
        if (tag < 0) {
            throw new MpiException(ErrorClass.ERR_TAG, "the tag is " + tag + "; it must not be negative");
        }
    }
}
