package org.mpiconform.reference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One rank's place in a communicator. It turns the communicator's ranks into the world's, which have mailboxes. */
final class Endpoint {
    private final Network network;
    private final int context;
    private final int[] worldRanks;
    private final int rank;
    private int nextTag;

    private Endpoint(Network network, int context, int[] worldRanks, int rank) {
        this.network = network;
        this.context = context;
        this.worldRanks = worldRanks;
        this.rank = rank;
    }

    static Endpoint inWorld(Network network, int context, int rank) {
        return new Endpoint(network, context, IntStream.range(0, network.size()).toArray(), rank);
    }

    int rank() {
        return rank;
    }

    int size() {
        return worldRanks.length;
    }

    int[] worldRanks() {
        return worldRanks.clone();
    }

    int worldRank() {
        return worldRanks[rank];
    }

    Network network() {
        return network;
    }

    /** Ranks make their collective calls in one order (§6.12, §6.13), so counting the calls gives each its own tag. */
    int nextCollectiveTag() {
        return nextTag++ & Integer.MAX_VALUE;
    }

    void post(Traffic traffic, int destination, int tag, byte[] payload) {
        network.post(worldRanks[destination], new Message(traffic.in(context), rank, tag, payload));
    }

    /** Posts a message of the program; the request completes once a receive has started on it (§3.4). */
    Request postSynchronously(int destination, int tag, byte[] payload) {
        Message message = new Message(Traffic.USER.in(context), rank, tag, payload);
        message.holdSender(worldRank());
        network.post(worldRanks[destination], message);
        return new Request(
                new Status(),
                () -> network.await(worldRank(), () -> Optional.of(message).filter(Message::isReleased)));
    }

    void postObjects(Traffic traffic, int destination, int tag, List<?> objects) {
        network.post(worldRanks[destination], new Message(traffic.in(context), rank, tag, objects));
    }

    Mailbox.Slot expect(Traffic traffic, int source, int tag) {
        return network.expect(worldRank(), matching(traffic, source, tag));
    }

    Message await(Mailbox.Slot receive) {
        return network.await(worldRank(), receive::message);
    }

    Message take(Traffic traffic, int source, int tag) {
        return network.take(worldRank(), matching(traffic, source, tag));
    }

    Optional<Message> poll(Traffic traffic, int source, int tag) {
        return network.poll(worldRank(), matching(traffic, source, tag));
    }

    Message peek(Traffic traffic, int source, int tag) {
        return network.peek(worldRank(), matching(traffic, source, tag));
    }

    /** The same place among the same ranks, with messages of its own. */
    Endpoint inContext(int other) {
        return new Endpoint(network, other, worldRanks, rank);
    }

    /** What every rank passed, in rank order. Collective. */
    <T> List<T> share(T value) {
        if (rank != 0) {
            postObjects(Traffic.OBJECTS, 0, 0, List.of(value));
            return takeObjects(0);
        }
        List<T> values = new ArrayList<>(List.of(value));
        for (int other = 1; other < size(); other++) {
            values.addAll(takeObjects(other));
        }
        List<T> all = List.copyOf(values);
        for (int other = 1; other < size(); other++) {
            postObjects(Traffic.OBJECTS, other, 0, all);
        }
        return all;
    }

    /** The caller's place among the ranks of its color (§7.4.2). A wrong color fails on every rank. Collective. */
    Endpoint split(int color, int key) {
        List<Choice> choices = share(new Choice(rank, color, key, network.newContext()));
        for (Choice choice : choices) {
            if (choice.color() < 0 && choice.color() != Mpi.UNDEFINED) {
                throw new MpiException(
                        ErrorClass.ERR_ARG,
                        "rank " + choice.rank() + " has the color " + choice.color()
                                + "; it must be UNDEFINED or not negative");
            }
        }
        List<Choice> members = choices.stream()
                .filter(choice -> choice.color() == color)
                .sorted(Comparator.comparingInt(Choice::key).thenComparingInt(Choice::rank))
                .toList();
        int[] inWorld =
                members.stream().mapToInt(member -> worldRanks[member.rank()]).toArray();
        return new Endpoint(network, members.get(0).context(), inWorld, members.indexOf(choices.get(rank)));
    }

    private Predicate<Message> matching(Traffic traffic, int source, int tag) {
        return message -> message.matches(traffic.in(context), source, tag);
    }

    @SuppressWarnings("unchecked") // Every caller of share on one context passes the same class.
    private <T> List<T> takeObjects(int source) {
        return (List<T>) take(Traffic.OBJECTS, source, 0).objects();
    }

    private record Choice(int rank, int color, int key, int context) {}
}
