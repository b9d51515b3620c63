package org.mpiconform.reference;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How two groups find each other through their leaders, to form an inter-communicator (§7.6.2). */
final class Leaders {
    private Leaders() {}

    /** An error on the leader is raised on its whole group. */
    static Endpoint connect(Communicator local, int leader, @Nullable Communicator peer, int remoteLeader, int tag) {
        Collective group = new Collective(local);
        requireRank(leader, group.size());
        group.agree("intercommCreate", "their leader", () -> leader);
        Side remote = group.<Optional<Side>>gather(
                        "intercommCreate",
                        () -> group.rank() == leader
                                ? Optional.of(meet(group.endpoint(), peer, remoteLeader, tag))
                                : Optional.empty())
                .get(leader)
                .orElseThrow();
        return group.endpoint()
                .facing(remote.worldRanks().stream().mapToInt(Integer::intValue).toArray(), remote.context());
    }

    /** Returns the remote group, with the context that both will use. */
    private static Side meet(Endpoint group, @Nullable Communicator peer, int remoteLeader, int tag) {
        if (peer == null) {
            throw new MpiException(ErrorClass.ERR_COMM, "the leader's peer communicator is null");
        }
        Endpoint bridge = peer.endpoint();
        requireRank(remoteLeader, bridge.peerCount());
        PointToPoint.requireTag(tag);
        Side own = new Side(
                Arrays.stream(group.worldRanks()).boxed().toList(),
                group.network().newContext());
        bridge.postObjects(Traffic.LEADERS, remoteLeader, tag, List.of(own));
        Side other =
                (Side) bridge.take(Traffic.LEADERS, remoteLeader, tag).objects().get(0);
        if (!Collections.disjoint(own.worldRanks(), other.worldRanks())) {
            throw new MpiException(ErrorClass.ERR_COMM, "the groups of an inter-communicator must not overlap");
        }
        return new Side(other.worldRanks(), Math.min(own.context(), other.context()));
    }

    private static void requireRank(int leader, int size) {
        if (leader < 0 || leader >= size) {
            throw new MpiException(
                    ErrorClass.ERR_RANK, "the leader " + leader + " is not in a communicator of " + size);
        }
    }

    private record Side(List<Integer> worldRanks, int context) {}
}
