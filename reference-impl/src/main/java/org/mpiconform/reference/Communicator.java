package org.mpiconform.reference;

import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * One rank's handle to a communicator. Only that rank's thread may use it, and every use after {@link #free} raises
 * {@code ERR_COMM}.
 *
 * <p>A collective never looks at an argument that matters only at the root, or that {@link Pointer#IN_PLACE} replaces.
 */
public final class Communicator implements Messages, RootedCollectives, AllToAllCollectives, Reductions {
    private final Endpoint endpoint;
    private final boolean world;
    private boolean freed;

    Communicator(Endpoint endpoint, boolean world) {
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

    /** Returns a new handle to the ranks, in their order (§7.3.2). */
    public Group group() {
        return new Group(endpoint().worldRanks(), endpoint().worldRank());
    }

    /** Returns a communicator of the same ranks whose messages never match this one's. Collective. */
    public Communicator dup() {
        return new Communicator(endpoint().split(0, 0), false);
    }

    /**
     * Returns a communicator of the ranks with the caller's color, ordered by key and then by their rank here, or null
     * for the color {@link Mpi#UNDEFINED} (§7.4.2). Collective.
     */
    public @Nullable Communicator split(int color, int key) {
        Endpoint part = endpoint().split(color, key);
        return color == Mpi.UNDEFINED ? null : new Communicator(part, false);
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

    /** Returns the least of the values that the ranks pass. Collective. */
    public int allreduceMin(int value) {
        return Collections.min(endpoint().share(value));
    }

    Endpoint endpoint() {
        requireLive();
        return endpoint;
    }

    private void requireLive() {
        if (freed) {
            throw new MpiException(ErrorClass.ERR_COMM, "the communicator is used after it was freed");
        }
    }
}
