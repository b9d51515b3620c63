package org.mpiconform.model.platform;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * On which nodes the ranks of a run lie.
 *
 * @param launches for each number of ranks that was tried, a letter for the node of each rank, such as {@code aab}; none
 *     if every launch stays on one node
 */
public record NodePlacement(List<String> launches) {
    /** Under which results record it. */
    public static final String KEY = "placement";

    public static final NodePlacement ONE_NODE = new NodePlacement(List.of());

    private static final String TOGETHER = "one node";

    public static Optional<NodePlacement> parse(String text) {
        if (text.equals(TOGETHER)) {
            return Optional.of(ONE_NODE);
        }
        return text.matches("[a-z]+(\\s+[a-z]+)*")
                ? Optional.of(new NodePlacement(List.of(text.split("\\s+"))))
                : Optional.empty();
    }

    private Optional<String> of(int ranks) {
        return launches.isEmpty()
                ? Optional.of("a".repeat(ranks))
                : launches.stream().filter(letters -> letters.length() == ranks).findFirst();
    }

    /** Whether they are the same for each number of ranks that both know. */
    public boolean agreesWith(NodePlacement other) {
        return Stream.concat(launches.stream(), other.launches.stream())
                .allMatch(letters -> Stream.of(this, other)
                        .allMatch(each ->
                                each.of(letters.length()).orElse(letters).equals(letters)));
    }

    /** What two that agree know together. */
    public NodePlacement and(NodePlacement other) {
        return launches.isEmpty() || other.launches.isEmpty()
                ? other
                : new NodePlacement(Stream.concat(launches.stream(), other.launches.stream())
                        .distinct()
                        .sorted(Comparator.comparingInt(String::length))
                        .toList());
    }

    @Override
    public String toString() {
        return launches.isEmpty() ? TOGETHER : String.join(" ", launches);
    }
}
