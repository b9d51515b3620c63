/** Baselines, and what a run has changed since one. */
@NullMarked
package org.mpiconform.gate;

import org.jspecify.annotations.NullMarked;
