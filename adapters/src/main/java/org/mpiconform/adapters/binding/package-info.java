/** The probe for Open MPI's Java bindings. The product does not ship them, so it reaches them by reflection. */
@NullMarked
package org.mpiconform.adapters.binding;

import org.jspecify.annotations.NullMarked;
