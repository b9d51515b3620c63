/** What the probes that are written in Java share: the protocol's loop, and memory and files that are watched. */
@NullMarked
package org.mpiconform.adapters.jvm;

import org.jspecify.annotations.NullMarked;
