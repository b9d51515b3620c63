package org.mpiconform.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The messages that one rank sends and receives in one collective operation. All are sent when it starts and none is
 * forwarded, so completing it waits only for the other ranks to start theirs. Several messages between two ranks match
 * in the order in which they were added.
 */
final class Exchange implements Operation {
    private final Endpoint endpoint;
    private final int tag;
    private final List<Send> sends = new ArrayList<>();
    private final List<Receive> receives = new ArrayList<>();

    Exchange(Endpoint endpoint) {
        this.endpoint = endpoint;
        this.tag = endpoint.nextCollectiveTag();
    }

    static Exchange rootedAt(Endpoint endpoint, int root) {
        Exchange exchange = new Exchange(endpoint);
        boolean inRootGroup = endpoint.isInter() && (root == Mpi.ROOT || root == Mpi.PROC_NULL);
        if (!inRootGroup && (root < 0 || root >= endpoint.peerCount())) {
            throw new MpiException(
                    ErrorClass.ERR_ROOT, "the root " + root + " is not in a communicator of " + endpoint.peerCount());
        }
        return exchange;
    }

    void addSend(TypedBuffer data, List<Integer> destinations) {
        if (!destinations.isEmpty()) {
            data.requireTransferable();
            sends.add(new Send(data, destinations));
        }
    }

    void addReceive(TypedBuffer target, int source) {
        target.requireWritable();
        receives.add(new Receive(
                List.of(source),
                target.length(),
                parts -> target.write(parts.get(0).data())));
    }

    /** Expects {@code length} bytes from each source, and combines those from the offset on that fill the target. */
    void addReduction(TypedBuffer target, List<Integer> sources, int length, int offset, Fold fold) {
        target.requireWritable();
        int end = offset + target.length();
        receives.add(new Receive(sources, length, parts -> target.write(combine(parts, offset, end, fold))));
    }

    /** Does {@link #addReduction} of whole vectors, where every rank that hears from these sources gets the same result. */
    void addCommonReduction(TypedBuffer target, List<Integer> sources, Fold fold) {
        target.requireWritable();
        int length = target.length();
        receives.add(new Receive(
                sources,
                length,
                parts -> target.write(parts.get(0).commonResult(() -> combine(parts, 0, length, fold)))));
    }

    /** Reads every buffer first, so that a wrong one sends nothing. */
    @Override
    public Request start() {
        List<Contribution> parts =
                sends.stream().map(send -> new Contribution(send.data().read())).toList();
        for (int i = 0; i < sends.size(); i++) {
            for (int destination : sends.get(i).destinations()) {
                endpoint.postObjects(Traffic.COLLECTIVE, destination, tag, List.of(parts.get(i)));
            }
        }
        return new Request(new Status(), this::complete);
    }

    /** Takes every message first, so that a wrong one leaves none behind. */
    private void complete() {
        List<List<Contribution>> parts = receives.stream().map(this::take).toList();
        for (int i = 0; i < receives.size(); i++) {
            receives.get(i).store(parts.get(i));
        }
    }

    private List<Contribution> take(Receive receive) {
        return receive.sources().stream()
                .map(source -> (Contribution)
                        endpoint.take(Traffic.COLLECTIVE, source, tag).objects().get(0))
                .toList();
    }

    private static byte[] combine(List<Contribution> parts, int from, int to, Fold fold) {
        return fold.combine(parts.stream()
                .map(part -> Arrays.copyOfRange(part.data(), from, to))
                .toList());
    }

    private record Send(TypedBuffer data, List<Integer> destinations) {}

    private record Receive(List<Integer> sources, int expected, Consumer<List<Contribution>> delivery) {
        /** §6.1: unlike a plain receive, a collective has to get exactly the amount that it names. */
        void store(List<Contribution> parts) {
            for (int i = 0; i < sources.size(); i++) {
                int length = parts.get(i).data().length;
                if (length != expected) {
                    throw new MpiException(
                            length < expected ? ErrorClass.ERR_NOT_SAME : ErrorClass.ERR_TRUNCATE,
                            "rank " + sources.get(i) + " sent " + length + " bytes, but " + expected + " are expected");
                }
            }
            delivery.accept(parts);
        }
    }
}
