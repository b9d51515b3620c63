/** Writes the results file; results.schema.json describes it. */
@NullMarked
package org.mpiconform.results.json;

import org.jspecify.annotations.NullMarked;
