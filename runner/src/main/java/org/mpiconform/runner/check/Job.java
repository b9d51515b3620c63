package org.mpiconform.runner.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The ranks of one {@code MPI_COMM_WORLD}, by their numbers. The recorder never communicates, so only their times tell
 * which ranks belong together.
 *
 * @param apart whether no other job of its size ran at the same time, so that its ranks are known to belong together
 */
record Job(Map<Integer, Rank> ranks, boolean apart) {
    /** In the order of their starts. */
    static List<Job> of(List<Rank> ranks) {
        List<Map<Integer, Rank>> worlds = new ArrayList<>();
        Map<Integer, Map<Integer, Rank>> latest = new HashMap<>();
        for (Rank rank : ranks.stream()
                .sorted(Comparator.comparingLong(each -> each.started))
                .toList()) {
            Map<Integer, Rank> world = latest.get(rank.size);
            if (world == null || !mayJoin(rank, world)) {
                world = new TreeMap<>();
                worlds.add(world);
                latest.put(rank.size, world);
            }
            world.put(rank.number, rank);
        }
        return worlds.stream()
                .map(world -> new Job(
                        world, worlds.stream().noneMatch(other -> !other.equals(world) && overlap(world, other))))
                .toList();
    }

    /** A job that dies early may lack a rank. A process that was launched only later does not fill that place. */
    private static boolean mayJoin(Rank rank, Map<Integer, Rank> world) {
        return !world.containsKey(rank.number)
                && world.values().stream()
                        .noneMatch(other ->
                                other.ended == 0 && rank.launched.stream().anyMatch(time -> time > other.started));
    }

    private static boolean overlap(Map<Integer, Rank> one, Map<Integer, Rank> other) {
        return one.values().stream()
                .anyMatch(rank -> other.values().stream()
                        .anyMatch(rival -> rank.size > 1
                                && rank.size == rival.size
                                && firstSeen(rank) < lastSeen(rival)
                                && firstSeen(rival) < lastSeen(rank)));
    }

    private static long firstSeen(Rank rank) {
        return rank.launched.orElse(rank.started);
    }

    private static long lastSeen(Rank rank) {
        return Math.max(rank.started, rank.ended);
    }

    int size() {
        return ranks.values().iterator().next().size;
    }

    /** Whether all of its calls are known. */
    boolean isWhole() {
        return ranks.size() == size() && ranks.values().stream().allMatch(rank -> rank.ended != 0);
    }
}
