package org.mpiconform.adapters.library;

import java.time.Duration;
import org.mpiconform.adapters.Target;

/**
 * What a command will ask of a launcher.
 *
 * @param startLimit how long a launch may take until the probe is ready
 * @param mostRanks of any of its cases
 */
public record Launches(Duration startLimit, int mostRanks) {
    public static Launches upTo(int ranks) {
        return new Launches(Target.USUAL_START, ranks);
    }
}
