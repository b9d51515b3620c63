package org.mpiconform.reference;

import java.util.BitSet;
import java.util.List;

/**
 * The sending side of partitioned communication (§4.2). Making it offers the receiver a context, so that the two sides
 * pair up in the order in which they are made. Each partition is a message there, tagged with its number.
 */
final class PartitionedSend implements Operation {
    private final Endpoint channel;
    private final Partitions partitions;
    private final int destination;
    private final BitSet ready = new BitSet();

    PartitionedSend(Endpoint endpoint, Partitions partitions, int destination, int tag) {
        Offer offer = new Offer(endpoint.network().newContext(), partitions.count(), partitions.bytes());
        this.channel = endpoint.inContext(offer.context());
        this.partitions = partitions;
        this.destination = destination;
        if (destination != Mpi.PROC_NULL) {
            endpoint.postObjects(Traffic.PARTITIONED, destination, tag, List.of(offer));
        }
    }

    @Override
    public Request start() {
        ready.clear();
        return Request.done();
    }

    void ready(int partition) {
        TypedBuffer data = partitions.get(partition);
        if (ready.get(partition)) {
            throw new MpiException(ErrorClass.ERR_ARG, "partition " + partition + " is ready already");
        }
        if (destination != Mpi.PROC_NULL) {
            channel.post(Traffic.USER, destination, partition, data.read());
        }
        ready.set(partition);
    }

    void requireAllReady() {
        int missing = ready.nextClearBit(0);
        if (missing < partitions.count()) {
            throw new MpiException(
                    ErrorClass.ERR_REQUEST, "the send would never complete; call pready for partition " + missing);
        }
    }

    record Offer(int context, int partitions, int bytesEach) {}
}
