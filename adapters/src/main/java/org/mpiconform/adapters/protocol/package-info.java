/** The lines of text that pass between the runner and any probe; see docs/protocol.md. */
@NullMarked
package org.mpiconform.adapters.protocol;

import org.jspecify.annotations.NullMarked;
