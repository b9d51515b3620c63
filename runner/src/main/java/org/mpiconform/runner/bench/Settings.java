package org.mpiconform.runner.bench;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.mpiconform.adapters.protocol.Greeting;
import org.mpiconform.model.Model;
import org.mpiconform.model.rule.Capacity;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Reading;

/**
 * How to run and judge.
 *
 * @param edition empty for the one that each library claims
 * @param rulings the readings that are taken as settled
 * @param limit how long one call may take before it counts as a hang
 * @param forking whether one-rank cases may run in copies of an initialised process
 */
public record Settings(
        Optional<Edition> edition, Set<Reading> rulings, Duration limit, boolean forking, Capacity capacity) {
    public static final Settings DEFAULT = new Settings(Optional.empty(), Duration.ofSeconds(2), true);

    /** With every question left open. */
    public Settings(Optional<Edition> edition, Duration limit, boolean forking) {
        this(edition, Set.of(), limit, forking, Capacity.USUAL);
    }

    public Model model(Greeting greeting) {
        return new Model(greeting.platform(), edition.orElse(greeting.claimedEdition()), rulings, capacity);
    }
}
