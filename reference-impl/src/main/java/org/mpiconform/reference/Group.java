package org.mpiconform.reference;

import java.util.Arrays;
import java.util.List;

/** One rank's handle to an ordered set of ranks (MPI-5.0 §7.3). Every use after {@link #free} raises {@code ERR_GROUP}. */
public final class Group {
    private final List<Integer> worldRanks;
    private final int caller;
    private boolean freed;

    Group(int[] worldRanks, int caller) {
        this.worldRanks = Arrays.stream(worldRanks).boxed().toList();
        this.caller = caller;
    }

    /** Returns the number of members. */
    public int size() {
        return members().size();
    }

    /** Returns the caller's rank, or {@link Mpi#UNDEFINED} if it is not a member. */
    public int rank() {
        int rank = members().indexOf(caller);
        return rank < 0 ? Mpi.UNDEFINED : rank;
    }

    /** Returns the group of the members with these distinct ranks, in that order (§7.3.2). */
    public Group incl(int[] ranks) {
        int size = size();
        if (Arrays.stream(ranks)
                        .filter(rank -> rank >= 0 && rank < size)
                        .distinct()
                        .count()
                < ranks.length) {
            throw new MpiException(
                    ErrorClass.ERR_RANK, Arrays.toString(ranks) + " are not distinct ranks of a group of " + size);
        }
        return new Group(Arrays.stream(ranks).map(worldRanks::get).toArray(), caller);
    }

    /** Invalidates this handle; epochs that were opened with it are unaffected (§7.3.3). */
    public void free() {
        members();
        freed = true;
    }

    /** The rank that each member has in the endpoint's communicator. */
    List<Integer> ranksIn(Endpoint endpoint) {
        List<Integer> all = Arrays.stream(endpoint.worldRanks()).boxed().toList();
        if (!all.containsAll(members())) {
            throw new MpiException(ErrorClass.ERR_GROUP, "the group has a member that is not in the window");
        }
        return members().stream().map(all::indexOf).toList();
    }

    private List<Integer> members() {
        if (freed) {
            throw new MpiException(ErrorClass.ERR_GROUP, "the group is used after it was freed");
        }
        return worldRanks;
    }
}
