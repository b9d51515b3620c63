/**
 * Verdicts and the other values of results, and the judge's working state, which holds parsed cases, steps and the model.
 * That state is never read from a file; what a file holds is in {@code recorded}.
 */
@NullMarked
package org.mpiconform.results;

import org.jspecify.annotations.NullMarked;
