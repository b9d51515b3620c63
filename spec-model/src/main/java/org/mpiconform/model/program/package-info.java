/** What one rank does for a step: MPI calls with explicit buffers and handles, which probes run and reproducers print. */
@NullMarked
package org.mpiconform.model.program;

import org.jspecify.annotations.NullMarked;
