package org.mpiconform.reference;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The receiving side of partitioned communication (§4.2). The sender may divide the data differently, even inside an
 * element, so it is collected as bytes and a partition is stored once it is whole.
 */
final class PartitionedReceive implements Operation {
    private final Endpoint endpoint;
    private final Partitions partitions;
    private final int source;
    private final int tag;
    /** Null if the source is {@link Mpi#PROC_NULL}. */
    private final Mailbox.@Nullable Slot pairing;

    private final int length;
    private byte[] collected = {};
    /** How many bytes each partition has got since the start. */
    private final int[] filled;

    private int messages;

    PartitionedReceive(Endpoint endpoint, Partitions partitions, int source, int tag) {
        partitions.whole().requireWritable();
        this.endpoint = endpoint;
        this.partitions = partitions;
        this.source = source;
        this.tag = tag;
        this.length = partitions.whole().length();
        this.filled = new int[partitions.count()];
        this.pairing = source == Mpi.PROC_NULL ? null : endpoint.expect(Traffic.PARTITIONED, source, tag);
    }

    @Override
    public Request start() {
        if (pairing == null) {
            return new Request(Status::fromNobody);
        }
        Mailbox.Slot paired = pairing;
        collected = Streams.allocate(length);
        Arrays.fill(filled, 0);
        messages = 0;
        return new Request(new Status(source, tag, length), () -> collect(endpoint.await(paired), true));
    }

    boolean hasArrived(int partition) {
        partitions.requirePartition(partition);
        if (pairing == null) {
            return true;
        }
        pairing.message().ifPresent(offer -> collect(offer, false));
        if (filled[partition] == partitions.bytes()) {
            return true;
        }
        endpoint.network().requireRunning(endpoint.worldRank());
        return false;
    }

    /** Stops after the messages of one start, since the sender can be several starts ahead. */
    private void collect(Message pairingMessage, boolean waiting) {
        PartitionedSend.Offer offer =
                (PartitionedSend.Offer) pairingMessage.objects().get(0);
        long sent = (long) offer.partitions() * offer.bytesEach();
        if (sent != length) {
            throw new MpiException(
                    sent < length ? ErrorClass.ERR_NOT_SAME : ErrorClass.ERR_TRUNCATE,
                    "rank " + source + " sends " + sent + " bytes, but " + length + " are expected");
        }
        Endpoint channel = endpoint.inContext(offer.context());
        while (messages < offer.partitions()) {
            Optional<Message> next = waiting
                    ? Optional.of(channel.take(Traffic.USER, source, Mpi.ANY_TAG))
                    : channel.poll(Traffic.USER, source, Mpi.ANY_TAG);
            if (next.isEmpty()) {
                return;
            }
            messages++;
            store(next.get().tag() * offer.bytesEach(), next.get().payload());
        }
    }

    private void store(int offset, byte[] data) {
        System.arraycopy(data, 0, collected, offset, data.length);
        int size = partitions.bytes();
        int end = offset + data.length;
        int position = offset;
        while (position < end) {
            int partition = position / size;
            int stop = Math.min(end, (partition + 1) * size);
            filled[partition] += stop - position;
            if (filled[partition] == size) {
                partitions.get(partition).scatter(Representation.NATIVE, collected, partition * size, size);
            }
            position = stop;
        }
    }
}
