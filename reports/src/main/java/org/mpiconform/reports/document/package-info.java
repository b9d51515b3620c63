/** A document as data, and its two renderings. All text is escaped here, and nowhere else. */
@NullMarked
package org.mpiconform.reports.document;

import org.jspecify.annotations.NullMarked;
