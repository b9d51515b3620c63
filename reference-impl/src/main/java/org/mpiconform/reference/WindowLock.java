package org.mpiconform.reference;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The lock on one rank's part of a window, which all ranks share (§12.5.3). A release hands it to those that wait, so a
 * rank that polls under the lock cannot keep them out. The network guards its state, and so notices a deadlock.
 */
final class WindowLock {
    private final Set<Integer> holders = new HashSet<>();
    private final List<Claim> waiting = new ArrayList<>();
    private boolean exclusive;

    void acquire(Endpoint caller, boolean exclusively) {
        int rank = caller.worldRank();
        caller.network().update(() -> {
            waiting.add(new Claim(rank, exclusively));
            return grant();
        });
        caller.network().await(rank, () -> Optional.of(rank).filter(holders::contains));
    }

    void release(Endpoint caller) {
        caller.network().update(() -> {
            holders.remove(caller.worldRank());
            return grant();
        });
    }

    /** Runs an access while no other runs on this target, which makes accumulates atomic (§12.7.1). */
    synchronized void atomically(Runnable access) {
        access.run();
    }

    private List<Integer> grant() {
        List<Integer> granted = new ArrayList<>();
        for (Iterator<Claim> claims = waiting.iterator(); claims.hasNext(); ) {
            Claim claim = claims.next();
            if (holders.isEmpty() || !(exclusive || claim.exclusive())) {
                claims.remove();
                holders.add(claim.worldRank());
                exclusive = claim.exclusive();
                granted.add(claim.worldRank());
            }
        }
        return granted;
    }

    private record Claim(int worldRank, boolean exclusive) {}
}
