/** What results files hold, once read. Clauses, questions and cases stay text, so that another version's file can be shown. */
@NullMarked
package org.mpiconform.results.recorded;

import org.jspecify.annotations.NullMarked;
