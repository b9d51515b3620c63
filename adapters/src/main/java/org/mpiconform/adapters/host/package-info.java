/** The machine on which probes are built and run. */
@NullMarked
package org.mpiconform.adapters.host;

import org.jspecify.annotations.NullMarked;
