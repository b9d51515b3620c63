/** The commands: wiring only. */
@NullMarked
package org.mpiconform.cli;

import org.jspecify.annotations.NullMarked;
