/**
 * What a results file holds: a run writes these records, and every other command reads them. Clauses, questions and cases
 * stay text, so that another version's file can be shown.
 */
@NullMarked
package org.mpiconform.results.recorded;

import org.jspecify.annotations.NullMarked;
