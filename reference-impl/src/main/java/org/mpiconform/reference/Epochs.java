package org.mpiconform.reference;

import java.lang.invoke.VarHandle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The epochs that one rank has open on a window (§12.5). A lock or a start waits until its targets may be accessed, so
 * the origin carries out each access in the call. Only those between fences are put off.
 */
final class Epochs {
    private static final int POSTED = 0;
    private static final int COMPLETED = 1;

    private final Endpoint endpoint;
    private final FenceEpoch fence;
    private final List<WindowLock> locks;
    private final Set<Integer> locked = new HashSet<>();
    private boolean lockedAll;
    private @Nullable List<Integer> targets;
    private @Nullable List<Integer> origins;

    Epochs(Collective group) {
        this.endpoint = group.endpoint();
        this.fence = new FenceEpoch(group);
        this.locks = group.gather("create", WindowLock::new);
    }

    /** Asks for the access only if it has a target. */
    void issue(int rank, Supplier<Access> checked) {
        requireRank(rank);
        boolean immediate = !locked.isEmpty() || targets != null;
        require(immediate || fence.isOpen(), "no fence, lock or start has opened an epoch for the access");
        if (rank == Mpi.PROC_NULL) {
            return;
        }
        if (!immediate) {
            fence.add(rank, checked.get());
            return;
        }
        require((targets != null ? targets : locked).contains(rank), "the open epoch does not cover the target");
        endpoint.network().requireRunning(endpoint.worldRank());
        Access access = checked.get();
        locks.get(rank).atomically(access::applyAtTarget);
        access.finishAtOrigin();
    }

    void fence(int assertions) {
        fence.fence(assertions, () -> {
            requireAssertions(assertions, Mpi.MODE_NOSTORE | Mpi.MODE_NOPUT | Mpi.MODE_NOPRECEDE | Mpi.MODE_NOSUCCEED);
            requireOnlyFences();
        });
    }

    void lock(int lockType, int rank, int assertions) {
        if (lockType != Mpi.LOCK_EXCLUSIVE && lockType != Mpi.LOCK_SHARED) {
            throw new MpiException(ErrorClass.ERR_LOCKTYPE, lockType + " is neither LOCK_EXCLUSIVE nor LOCK_SHARED");
        }
        requireRank(rank);
        requireAssertions(assertions, Mpi.MODE_NOCHECK);
        fence.requireNonePending();
        require(targets == null, "complete has to close the epoch of start first");
        require(!lockedAll && !locked.contains(rank), "the caller has locked that rank already");
        if (rank != Mpi.PROC_NULL) {
            locks.get(rank).acquire(endpoint, lockType == Mpi.LOCK_EXCLUSIVE);
        }
        locked.add(rank);
    }

    void unlock(int rank) {
        requireRank(rank);
        require(!lockedAll && locked.contains(rank), "no call of lock has locked that rank");
        locked.remove(rank);
        if (rank != Mpi.PROC_NULL) {
            locks.get(rank).release(endpoint);
        }
    }

    void lockAll(int assertions) {
        require(locked.isEmpty(), "the caller holds a lock already");
        for (int rank = 0; rank < endpoint.size(); rank++) {
            lock(Mpi.LOCK_SHARED, rank, assertions);
        }
        lockedAll = true;
    }

    void unlockAll() {
        require(lockedAll, "lockAll has not opened an epoch");
        lockedAll = false;
        List.copyOf(locked).forEach(this::unlock);
    }

    void post(Group group, int assertions) {
        List<Integer> ranks = group.ranksIn(endpoint);
        requireAssertions(assertions, Mpi.MODE_NOCHECK | Mpi.MODE_NOSTORE | Mpi.MODE_NOPUT);
        fence.requireNonePending();
        require(origins == null, "await has to close the epoch of the last post first");
        require(!locked.contains(endpoint.rank()), "a window cannot be posted while it is locked");
        signal(ranks, POSTED);
        origins = ranks;
    }

    void start(Group group, int assertions) {
        List<Integer> ranks = group.ranksIn(endpoint);
        requireAssertions(assertions, Mpi.MODE_NOCHECK);
        fence.requireNonePending();
        require(targets == null && locked.isEmpty(), "an access epoch is open already");
        awaitSignals(ranks, POSTED);
        targets = ranks;
    }

    void complete() {
        signal(opened(targets, "start"), COMPLETED);
        targets = null;
    }

    void await() {
        awaitSignals(opened(origins, "post"), COMPLETED);
        origins = null;
    }

    void sync() {
        endpoint.network().requireRunning(endpoint.worldRank());
        VarHandle.fullFence();
    }

    /** Any lock will do for {@link Mpi#PROC_NULL}. */
    void requireLocked(int rank) {
        requireRank(rank);
        require(
                rank == Mpi.PROC_NULL ? !locked.isEmpty() : locked.contains(rank),
                "the call needs a lock on its target");
    }

    void requireClosed() {
        fence.requireNonePending();
        requireOnlyFences();
    }

    private void requireOnlyFences() {
        require(locked.isEmpty() && targets == null && origins == null, "the epoch of a lock, start or post is open");
    }

    private void signal(List<Integer> ranks, int tag) {
        ranks.forEach(rank -> endpoint.post(Traffic.USER, rank, tag, new byte[0]));
    }

    private void awaitSignals(List<Integer> ranks, int tag) {
        ranks.forEach(rank -> endpoint.take(Traffic.USER, rank, tag));
    }

    private void requireRank(int rank) {
        if (rank != Mpi.PROC_NULL && (rank < 0 || rank >= endpoint.size())) {
            throw new MpiException(ErrorClass.ERR_RANK, "rank " + rank + " is not in a group of " + endpoint.size());
        }
    }

    private static List<Integer> opened(@Nullable List<Integer> ranks, String call) {
        if (ranks == null) {
            throw new MpiException(ErrorClass.ERR_RMA_SYNC, call + " has not opened an epoch");
        }
        return ranks;
    }

    private static void requireAssertions(int assertions, int allowed) {
        if ((assertions & ~allowed) != 0) {
            throw new MpiException(ErrorClass.ERR_ASSERT, assertions + " has a bit that is no assertion of this call");
        }
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new MpiException(ErrorClass.ERR_RMA_SYNC, problem);
        }
    }
}
