/** The cases that come with mpi-conform: written ones, and sweeps. */
@NullMarked
package org.mpiconform.cases.catalogue;

import org.jspecify.annotations.NullMarked;
