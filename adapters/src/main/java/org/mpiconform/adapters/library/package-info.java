/** Finds real MPI libraries, and compiles the C probe against them. */
@NullMarked
package org.mpiconform.adapters.library;

import org.jspecify.annotations.NullMarked;
