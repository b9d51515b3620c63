/** Reductions, and the operations and values that they share with accumulates. */
@NullMarked
package org.mpiconform.model.reduction;

import org.jspecify.annotations.NullMarked;
