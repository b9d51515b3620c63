package org.mpiconform.reference;

import java.util.ArrayList;
import java.util.List;

/** The accesses that one rank has started on a window since its last fence. The next one carries them out (§12.5.1). */
final class FenceEpoch {
    private static final int ON_ALL_RANKS = Mpi.MODE_NOPRECEDE | Mpi.MODE_NOSUCCEED;

    private final Collective group;
    private List<Pending> pending = new ArrayList<>();
    private boolean open;

    FenceEpoch(Collective group) {
        this.group = group;
    }

    boolean isOpen() {
        return open;
    }

    void add(int targetRank, Access access) {
        pending.add(new Pending(targetRank, access));
    }

    /** If the check fails on one rank, the fence fails on all. */
    void fence(int assertions, Runnable check) {
        group.agree("fence", "MODE_NOPRECEDE or MODE_NOSUCCEED", () -> {
            check.run();
            if ((assertions & Mpi.MODE_NOPRECEDE) != 0) {
                requireNonePending();
            }
            return assertions & ON_ALL_RANKS;
        });
        List<Pending> own = pending;
        List<Pending> all =
                group.gather("fence", () -> own).stream().flatMap(List::stream).toList();
        pending = new ArrayList<>();
        open = (assertions & Mpi.MODE_NOSUCCEED) == 0;
        group.each(
                "fence",
                () -> all.stream()
                        .filter(each -> each.targetRank() == group.rank())
                        .forEach(each -> each.access().applyAtTarget()));
        if (all.stream().anyMatch(each -> each.access().fetches())) {
            group.each("fence", () -> own.forEach(each -> each.access().finishAtOrigin()));
        }
    }

    void requireNonePending() {
        if (!pending.isEmpty()) {
            throw new MpiException(
                    ErrorClass.ERR_RMA_SYNC, "a fence has to complete the accesses first: " + pending.size());
        }
    }

    private record Pending(int targetRank, Access access) {}
}
