/** Asks the model about what a probe saw. */
@NullMarked
package org.mpiconform.runner.judge;

import org.jspecify.annotations.NullMarked;
