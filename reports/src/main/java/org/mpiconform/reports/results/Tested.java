package org.mpiconform.reports.results;

import java.util.Map;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.standard.Edition;

/**
 * A library as it was tested.
 *
 * @param name as given to {@code --impl}
 * @param claimed the version of MPI that the library says it implements
 * @param setup how the probe was built and started
 */
public record Tested(
        String name, String library, String claimed, Edition edition, Platform platform, Map<String, String> setup) {}
