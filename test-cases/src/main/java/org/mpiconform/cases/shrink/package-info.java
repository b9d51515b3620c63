/** The steps by which a failing case is made smaller, and what tells the smallest cases apart. */
@NullMarked
package org.mpiconform.cases.shrink;

import org.jspecify.annotations.NullMarked;
