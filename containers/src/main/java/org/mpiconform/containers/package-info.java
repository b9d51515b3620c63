/** Runs libraries in containers, through Testcontainers. */
@NullMarked
package org.mpiconform.containers;

import org.jspecify.annotations.NullMarked;
