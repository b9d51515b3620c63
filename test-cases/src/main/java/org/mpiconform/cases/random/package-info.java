/** Programs that are made from a seed. */
@NullMarked
package org.mpiconform.cases.random;

import org.jspecify.annotations.NullMarked;
