package org.mpiconform.runner.fuzz;

import java.time.Duration;
import java.util.Set;
import org.mpiconform.cases.random.Area;

/**
 * What to fuzz, and for how long on each target.
 *
 * @param cases how many to judge; those that are skipped do not count
 * @param budget on the clock, for cases and shrinking together
 */
public record Campaign(long seed, Set<Area> areas, long cases, Duration budget) {
    /** What came of it on one target, beyond its findings. */
    public record Counts(long judged, long failed, long skipped, long unsupported, long deaths, Duration took) {}
}
