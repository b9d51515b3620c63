package org.mpiconform.reference;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One rank's handle to a communicator. Only that rank's thread may use it, and every use after {@link #free} raises
 * {@code ERR_COMM}.
 *
 * <p>A collective never looks at an argument that matters only at the root, or that {@link Pointer#IN_PLACE} replaces.
 */
public final class Communicator
        implements Messages, RootedCollectives, AllToAllCollectives, Reductions, NeighborCollectives {
    private final Endpoint endpoint;
    private final boolean world;
    private final @Nullable Topology topology;
    private boolean freed;

    Communicator(Endpoint endpoint, boolean world) {
        this(endpoint, world, null);
    }

    private Communicator(Endpoint endpoint, boolean world, @Nullable Topology topology) {
        this.topology = topology;
        this.endpoint = endpoint;
        this.world = world;
    }

    /** Returns the caller's rank. */
    public int rank() {
        return endpoint().rank();
    }

    /** Returns the number of ranks. */
    public int size() {
        return endpoint().size();
    }

    /** Returns whether this is an inter-communicator, whose rank, size and group are those of the local side. */
    public boolean testInter() {
        return endpoint().isInter();
    }

    /** Returns the number of ranks in the remote group of an inter-communicator (§7.6.1). */
    public int remoteSize() {
        if (!testInter()) {
            throw new MpiException(ErrorClass.ERR_COMM, "only an inter-communicator has a remote group");
        }
        return endpoint().peerCount();
    }

    /** Returns a new handle to the ranks, in their order (§7.3.2). */
    public Group group() {
        return new Group(endpoint().worldRanks(), endpoint().worldRank());
    }

    /** Returns a communicator of the same ranks and topology whose messages never match this one's. Collective. */
    public Communicator dup() {
        return new Communicator(duplicate(), false, topology);
    }

    /**
     * Returns a communicator of the ranks with the caller's color, ordered by key and then by their rank here, or null
     * for the color {@link Mpi#UNDEFINED} or one that the remote group lacks (§7.4.2). Collective.
     */
    public @Nullable Communicator split(int color, int key) {
        return endpoint()
                .split(color, key)
                .map(part -> new Communicator(part, false))
                .orElse(null);
    }

    /**
     * Returns a communicator of the ranks that can share memory with the caller, ordered by key (§7.4.2). Those are all
     * of them, since they are threads of one process. Collective.
     */
    public Communicator splitShared(int key) {
        endpoint().requireIntra("a split by shared memory");
        return Objects.requireNonNull(split(0, key));
    }

    /**
     * Returns an inter-communicator between these ranks and another group that makes the same call (§7.6.2). Only the
     * leader's last three arguments are used. Collective.
     */
    public Communicator intercommCreate(int localLeader, @Nullable Communicator peerComm, int remoteLeader, int tag) {
        return new Communicator(Leaders.connect(this, localLeader, peerComm, remoteLeader, tag), false);
    }

    /**
     * Returns a grid of the lowest ranks, which are never reordered, or null for a rank that is left over (§8.5.1). A
     * dimension is periodic if its entry is not zero. Collective.
     */
    public @Nullable Communicator cartCreate(int[] dims, int[] periods, int reorder) {
        endpoint().requireIntra("a topology");
        int color = rank() < Topology.gridSize(dims, periods, size()) ? 0 : Mpi.UNDEFINED;
        return endpoint()
                .split(color, 0)
                .map(part -> new Communicator(part, false, Topology.grid(dims, periods, part)))
                .orElse(null);
    }

    /** Returns the same ranks with an unweighted graph, of which the caller names its own edges (§8.5.4). Collective. */
    public Communicator distGraphCreateAdjacent(int[] sources, int[] destinations) {
        Collective group = new Collective(this);
        List<Topology> all =
                group.gather("distGraphCreateAdjacent", () -> Topology.graph(sources, destinations, size()));
        return new Communicator(group.endpoint(), false, all.get(rank()));
    }

    /** Invalidates this handle; requests, files, windows and communicators made from it are unaffected (§7.4.3). */
    public void free() {
        requireLive();
        if (world) {
            throw new MpiException(ErrorClass.ERR_COMM, "the world communicator cannot be freed");
        }
        freed = true;
    }

    /** Returns once every rank has called it. */
    public void barrier() {
        allreduceMin(0);
    }

    /** Returns the least of the values that the ranks pass, or those of the remote group. Collective. */
    public int allreduceMin(int value) {
        return Collections.min(endpoint().share(value));
    }

    Endpoint endpoint() {
        requireLive();
        return endpoint;
    }

    Topology topology() {
        requireLive();
        if (topology == null) {
            throw new MpiException(ErrorClass.ERR_TOPOLOGY, "the communicator is neither a grid nor a graph");
        }
        return topology;
    }

    private Endpoint duplicate() {
        return endpoint().split(0, 0).orElseThrow();
    }

    private void requireLive() {
        if (freed) {
            throw new MpiException(ErrorClass.ERR_COMM, "the communicator is used after it was freed");
        }
    }
}
