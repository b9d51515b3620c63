/** Judges what was observed earlier or elsewhere, with no library at hand. */
@NullMarked
package org.mpiconform.runner.replay;

import org.jspecify.annotations.NullMarked;
