/** What the model says about a type, a clause, a question or a case, with no library at hand. */
@NullMarked
package org.mpiconform.reports.explain;

import org.jspecify.annotations.NullMarked;
