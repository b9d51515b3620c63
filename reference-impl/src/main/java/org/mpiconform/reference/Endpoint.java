package org.mpiconform.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One rank's place in a communicator. It turns the communicator's ranks into the world's, which have mailboxes. */
final class Endpoint {
    private final Network network;
    private final int context;
    private final int[] worldRanks;
    /** Those that messages go to and come from: the remote group of an inter-communicator, otherwise the own. */
    private final int[] peers;

    private final int rank;
    private int nextTag;

    private Endpoint(Network network, int context, int[] worldRanks, int[] peers, int rank) {
        this.network = network;
        this.context = context;
        this.worldRanks = worldRanks;
        this.peers = peers;
        this.rank = rank;
    }

    static Endpoint inWorld(Network network, int context, int rank) {
        int[] all = IntStream.range(0, network.size()).toArray();
        return new Endpoint(network, context, all, all, rank);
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

    boolean isInter() {
        return peers[0] != worldRanks[0];
    }

    int peerCount() {
        return peers.length;
    }

    List<Integer> peerRanks() {
        return IntStream.range(0, peers.length).boxed().toList();
    }

    void requireIntra(String what) {
        if (isInter()) {
            throw new MpiException(ErrorClass.ERR_COMM, what + " needs an intra-communicator");
        }
    }

    /** Whether the caller is the root of a collective to which it passes that argument (§6.2.2). */
    boolean isRoot(int root) {
        return root == (isInter() ? Mpi.ROOT : rank);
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
        network.post(peers[destination], new Message(traffic.in(context), rank, tag, payload));
    }

    /** Posts a message of the program; the request completes once a receive has started on it (§3.4). */
    Request postSynchronously(int destination, int tag, byte[] payload) {
        Message message = new Message(Traffic.USER.in(context), rank, tag, payload);
        message.holdSender(worldRank());
        network.post(peers[destination], message);
        return new Request(
                new Status(),
                () -> network.await(worldRank(), () -> Optional.of(message).filter(Message::isReleased)));
    }

    void postObjects(Traffic traffic, int destination, int tag, List<?> objects) {
        network.post(peers[destination], new Message(traffic.in(context), rank, tag, objects));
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
        return new Endpoint(network, other, worldRanks, peers, rank);
    }

    /** The same place in an inter-communicator with a group that shares no rank with this one. */
    Endpoint facing(int[] remote, int newContext) {
        return new Endpoint(network, newContext, worldRanks, remote, rank);
    }

    /** What every peer passed, in rank order. Collective. */
    <T> List<T> share(T value) {
        if (isInter()) {
            int first = comesFirst() ? size() : 0;
            return bothGroups().share(value).subList(first, first + peerCount());
        }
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

    /**
     * The caller's place among the ranks of its color, if it has one and so has a peer (§7.4.2). A wrong color fails on
     * every rank. Collective.
     */
    Optional<Endpoint> split(int color, int key) {
        Choice own = new Choice(rank, worldRank(), worldRanks[0], color, key, network.newContext());
        List<Choice> choices = (isInter() ? bothGroups() : this).share(own);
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
        int[] local = inWorld(members, worldRanks[0]);
        int[] remote = inWorld(members, peers[0]);
        if (color == Mpi.UNDEFINED || remote.length == 0) {
            return Optional.empty();
        }
        int newRank = Arrays.stream(local).boxed().toList().indexOf(worldRank());
        return Optional.of(new Endpoint(network, members.get(0).context(), local, remote, newRank));
    }

    private static int[] inWorld(List<Choice> members, int group) {
        return members.stream()
                .filter(member -> member.group() == group)
                .mapToInt(Choice::worldRank)
                .toArray();
    }

    /** The groups of an inter-communicator as one. It can have the same context, because only it shares objects. */
    private Endpoint bothGroups() {
        int[] all = Stream.of(comesFirst() ? worldRanks : peers, comesFirst() ? peers : worldRanks)
                .flatMapToInt(Arrays::stream)
                .toArray();
        return new Endpoint(network, context, all, all, comesFirst() ? rank : peerCount() + rank);
    }

    private boolean comesFirst() {
        return worldRanks[0] < peers[0];
    }

    private Predicate<Message> matching(Traffic traffic, int source, int tag) {
        return message -> message.matches(traffic.in(context), source, tag);
    }

    @SuppressWarnings("unchecked") // Every caller of share on one context passes the same class.
    private <T> List<T> takeObjects(int source) {
        return (List<T>) take(Traffic.OBJECTS, source, 0).objects();
    }

    /** A group is named by the world's rank of its first member. */
    private record Choice(int rank, int worldRank, int group, int color, int key, int context) {}
}
