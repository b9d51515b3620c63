/** A small MPI library in Java, whose ranks are threads. */
@NullMarked
package org.mpiconform.reference;

import org.jspecify.annotations.NullMarked;
