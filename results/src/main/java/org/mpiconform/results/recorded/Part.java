package org.mpiconform.results.recorded;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.mpiconform.cases.BadInput;

/**
 * What one command wrote.
 *
 * @param failed for each target that could not be run, the cause
 * @param ended whether it has its {@code end} record
 */
public record Part(Path file, Origin origin, List<RecordedTarget> targets, Map<String, String> failed, boolean ended) {
    public String interruption() {
        return file + " has no end record: the run was interrupted";
    }

    /** For each target that both have, what {@code test} has to say, after the target's name. */
    Optional<String> compare(Part other, BiFunction<RecordedTarget, RecordedTarget, Optional<String>> test) {
        return targets.stream()
                .flatMap(mine -> other.targets.stream()
                        .filter(theirs -> theirs.name().equals(mine.name()))
                        .flatMap(theirs -> test.apply(mine, theirs).stream()))
                .findFirst();
    }

    Optional<String> overlap(Part other) {
        return compare(other, (mine, theirs) -> mine.overlap(theirs).map(what -> what + " of " + mine.name()));
    }

    void requireCompatible(Part other) {
        if (origin.equals(other.origin)) {
            throw new BadInput(file + " and " + other.file + " are the same results; name them once");
        }
        compare(other, (mine, theirs) -> mine.mismatch(theirs).map(why -> mine.name() + " " + why))
                .ifPresent(why -> {
                    throw new BadInput(file + " and " + other.file + " are not one run: " + why
                            + "; 'mpi-conform diff' compares two runs");
                });
    }
}
