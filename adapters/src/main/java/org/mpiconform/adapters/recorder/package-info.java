/** The recorder that is preloaded into a user's program, and the program under it. */
@NullMarked
package org.mpiconform.adapters.recorder;

import org.jspecify.annotations.NullMarked;
