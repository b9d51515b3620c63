/** Plain text for a terminal. */
@NullMarked
package org.mpiconform.results.text;

import org.jspecify.annotations.NullMarked;
