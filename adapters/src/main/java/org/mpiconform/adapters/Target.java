package org.mpiconform.adapters;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mpiconform.adapters.host.Host;

/** A library with a probe that is ready to start. */
public interface Target {
    Duration USUAL_START = Duration.ofMinutes(2);

    /** Starts the probe. With {@code forking}, a single rank runs cases in copies of itself, which are cheap to lose. */
    Connection connect(int ranks, boolean forking);

    boolean canFork();

    /** Lines of the protocol's greeting that come from elsewhere than the probe. */
    List<String> compilerFacts();

    /** How the probe is built and started, for the record. */
    Map<String, String> setup();

    default Optional<Layer> layer() {
        return Optional.empty();
    }

    /** Asks the library for its algorithms, and gives each with the same library made to take it. */
    default Map<Algorithm, Target> algorithms() {
        return Map.of();
    }

    /** Builds a program in C with the library, and runs it. Throws {@link CannotRun} if it cannot be built. */
    default Host.Finished runProgram(String source, int ranks, Map<String, String> settings) {
        throw new CannotRun("this library runs no program in C");
    }

    /** Builds the recorder where all ranks can see it, beside the folder of a recording. Returns what is to be preloaded. */
    default Path buildRecorder(Path recording) {
        throw new CannotRun("only a program that uses an MPI library of this machine can be recorded");
    }

    /** How many times longer than on real hardware a call may take. */
    default int slowdown() {
        return 1;
    }

    /** How long a launch may take until the probe is ready. */
    default Duration startLimit() {
        return USUAL_START;
    }
}
