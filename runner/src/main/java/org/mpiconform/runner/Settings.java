package org.mpiconform.runner;

import java.time.Duration;
import java.util.Optional;
import org.mpiconform.adapters.protocol.Greeting;
import org.mpiconform.model.Model;
import org.mpiconform.model.standard.Edition;

/**
 * How to run and judge.
 *
 * @param edition empty for the one that each library claims
 * @param limit how long one call may take before it counts as a hang
 * @param forking whether one-rank cases may run in copies of an initialised process
 */
public record Settings(Optional<Edition> edition, Duration limit, boolean forking) {
    public static final Settings DEFAULT = new Settings(Optional.empty(), Duration.ofSeconds(2), true);

    Model model(Greeting greeting) {
        return new Model(greeting.platform(), edition.orElse(greeting.claimedEdition()));
    }
}
