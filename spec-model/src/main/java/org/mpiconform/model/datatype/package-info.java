/** Section 5.1: type maps, their constructors, and the queries on them. */
@NullMarked
package org.mpiconform.model.datatype;

import org.jspecify.annotations.NullMarked;
