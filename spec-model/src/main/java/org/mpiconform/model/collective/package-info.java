/** Communicators, and the collectives that move data (chapter 6). */
@NullMarked
package org.mpiconform.model.collective;

import org.jspecify.annotations.NullMarked;
