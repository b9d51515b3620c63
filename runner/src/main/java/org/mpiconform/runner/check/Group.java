package org.mpiconform.runner.check;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The ranks of a communicator as one of them sees it, by their numbers in the world, with its topology if it has one. */
record Group(Map<String, List<Integer>> lists) {
    List<Integer> list(String name) {
        return lists.getOrDefault(name, List.of());
    }

    List<Integer> members() {
        return list("members");
    }

    boolean isInter() {
        return lists.containsKey("remote");
    }

    /** Those that its calls name by rank. */
    List<Integer> peers() {
        return isInter() ? list("remote") : members();
    }

    /** Both groups of an inter-communicator, in an order on which they agree. */
    List<Integer> all() {
        return Stream.of(members(), list("remote"))
                .filter(ranks -> !ranks.isEmpty())
                .sorted(Comparator.comparing(ranks -> ranks.get(0)))
                .flatMap(List::stream)
                .toList();
    }
}
