/** Runs libraries in containers, through the client of Testcontainers. */
@NullMarked
package org.mpiconform.containers;

import org.jspecify.annotations.NullMarked;
