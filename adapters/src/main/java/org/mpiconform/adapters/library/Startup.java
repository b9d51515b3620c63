package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What it takes to start a library's programs, beyond what lies beside its compiler wrapper.
 *
 * @param launcher empty for the one that belongs to the wrapper
 * @param runner the words before a program that the system cannot run by itself
 * @param settings for the ranks
 * @param slowdown how many times longer than on real hardware a call may take
 */
record Startup(Optional<Path> launcher, List<String> runner, Map<String, String> settings, int slowdown) {
    static final Startup USUAL = new Startup(Optional.empty(), List.of(), Map.of(), 1);
}
