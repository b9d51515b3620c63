/** The standard ABI of MPI-5.0. */
@NullMarked
package org.mpiconform.model.abi;

import org.jspecify.annotations.NullMarked;
