package org.mpiconform.model.call;

import java.util.List;
import java.util.Map;

/**
 * A program made ready for a probe.
 *
 * @param length how many steps are run before the last one, which cleans up
 * @param plans for each step that moves data, the plan of each rank
 */
public record Script(Program program, int length, Map<Integer, List<Plan>> plans) {}
