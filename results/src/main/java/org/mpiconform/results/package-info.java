/** What a run finds, and the file that holds it. */
@NullMarked
package org.mpiconform.results;

import org.jspecify.annotations.NullMarked;
