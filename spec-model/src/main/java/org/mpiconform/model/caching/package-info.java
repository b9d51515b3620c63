/** Sections 7.7 and 7.8: the attributes and names of objects. */
@NullMarked
package org.mpiconform.model.caching;

import org.jspecify.annotations.NullMarked;
