package org.mpiconform.model.collective;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The ranks from which one rank of a topology receives, and those to which it sends, in the order of its blocks (8.6).
 * Where a grid ends, the neighbor is negative.
 */
public record Neighbors(List<Integer> sources, List<Integer> destinations, boolean grid) {
    /**
     * Which of its blocks the neighbor sends that arrives in a block of this rank. In a grid, what is sent downwards
     * arrives from above, also where both neighbors are one rank. In a graph, parallel edges match in their order.
     */
    int blockFor(int place, int rank, Neighbors sender) {
        if (grid) {
            return place ^ 1;
        }
        int earlier = Collections.frequency(sources.subList(0, place), sources.get(place));
        return IntStream.range(0, sender.destinations.size())
                .filter(block -> sender.destinations.get(block) == rank)
                .skip(earlier)
                .findFirst()
                .orElseThrow();
    }
}
