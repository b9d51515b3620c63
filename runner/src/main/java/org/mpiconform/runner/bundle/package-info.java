/** The files of a bundle, which runs cases where there is no Java, and of the observations that come back. */
@NullMarked
package org.mpiconform.runner.bundle;

import org.jspecify.annotations.NullMarked;
