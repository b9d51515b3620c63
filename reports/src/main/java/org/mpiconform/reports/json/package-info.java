/** Writes the results file; results.schema.json describes it. */
@NullMarked
package org.mpiconform.reports.json;

import org.jspecify.annotations.NullMarked;
