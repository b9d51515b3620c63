/** Cases: straight-line MPI programs that say only what to call. */
@NullMarked
package org.mpiconform.cases;

import org.jspecify.annotations.NullMarked;
