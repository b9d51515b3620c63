package org.mpiconform.runner.judge;

import java.util.Set;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.Stance;

/**
 * What one answer says about a library's readings.
 *
 * @param possible the combinations of readings that it leaves standing
 */
public record Evidence(Set<Set<Reading>> possible, Stance.Witness witness) {}
