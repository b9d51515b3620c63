package org.mpiconform.reference;

import java.util.ArrayList;
import java.util.List;

/**
 * The messages that one rank sends and receives in one collective operation. All are sent when it starts and none is
 * forwarded, so completing it waits only for the other ranks to start theirs.
 */
final class Exchange {
    private final Endpoint endpoint;
    private final int tag;
    private final List<Send> sends = new ArrayList<>();
    private final List<Receive> receives = new ArrayList<>();

    Exchange(Endpoint endpoint) {
        this.endpoint = endpoint;
        this.tag = endpoint.nextCollectiveTag();
    }

    void addSend(TypedBuffer data, List<Integer> destinations) {
        if (!destinations.isEmpty()) {
            data.requireTransferable();
            sends.add(new Send(data, destinations));
        }
    }

    void addReceive(TypedBuffer target, int source) {
        target.requireWritable();
        target.requireTransferable();
        receives.add(new Receive(target, source));
    }

    void run() {
        start().await();
    }

    /** Reads every buffer first, so that a wrong one sends nothing. */
    Request start() {
        List<byte[]> payloads = sends.stream()
                .map(send -> send.data().gather(Representation.NATIVE))
                .toList();
        for (int i = 0; i < sends.size(); i++) {
            for (int destination : sends.get(i).destinations()) {
                endpoint.post(Traffic.COLLECTIVE, destination, tag, payloads.get(i));
            }
        }
        return new Request(new Status(), this::complete);
    }

    /** Takes every message first, so that a wrong one leaves none behind. */
    private void complete() {
        List<Message> messages = receives.stream()
                .map(receive -> endpoint.take(Traffic.COLLECTIVE, receive.source(), tag))
                .toList();
        for (int i = 0; i < receives.size(); i++) {
            receives.get(i).store(messages.get(i));
        }
    }

    private record Send(TypedBuffer data, List<Integer> destinations) {}

    private record Receive(TypedBuffer target, int source) {
        /** §6.1: unlike a plain receive, a collective has to get exactly the amount that it names. */
        void store(Message message) {
            long expected = target.size(Representation.NATIVE).longValue();
            if (message.length() < expected) {
                throw new MpiException(
                        ErrorClass.ERR_NOT_SAME,
                        "rank " + source + " sent " + message.length() + " bytes, but " + expected + " are expected");
            }
            message.storeIn(target);
        }
    }
}
