/** Reads the case language. */
@NullMarked
package org.mpiconform.cases.syntax;

import org.jspecify.annotations.NullMarked;
