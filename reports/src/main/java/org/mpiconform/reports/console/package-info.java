/** Renderings for a terminal. */
@NullMarked
package org.mpiconform.reports.console;

import org.jspecify.annotations.NullMarked;
