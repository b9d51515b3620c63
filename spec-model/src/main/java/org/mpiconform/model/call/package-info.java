/** The table of calls, programs made of them, and what a library can be seen to answer. */
@NullMarked
package org.mpiconform.model.call;

import org.jspecify.annotations.NullMarked;
