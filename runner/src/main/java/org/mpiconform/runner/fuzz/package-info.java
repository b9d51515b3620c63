/** Campaigns of random cases. */
@NullMarked
package org.mpiconform.runner.fuzz;

import org.jspecify.annotations.NullMarked;
