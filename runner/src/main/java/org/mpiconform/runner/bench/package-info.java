/** Runs cases in the processes of one library, and recovers from crashes and hangs. */
@NullMarked
package org.mpiconform.runner.bench;

import org.jspecify.annotations.NullMarked;
