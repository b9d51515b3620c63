/** What connects cases to libraries: the probes, their protocol, and the machine on which they run. */
@NullMarked
package org.mpiconform.adapters;

import org.jspecify.annotations.NullMarked;
