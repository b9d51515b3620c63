/** Windows and their attributes (12.2). */
@NullMarked
package org.mpiconform.model.window;

import org.jspecify.annotations.NullMarked;
