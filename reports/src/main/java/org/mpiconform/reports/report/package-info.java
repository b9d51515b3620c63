/** What the report of differences and the evidence for the Forum say. */
@NullMarked
package org.mpiconform.reports.report;

import org.jspecify.annotations.NullMarked;
