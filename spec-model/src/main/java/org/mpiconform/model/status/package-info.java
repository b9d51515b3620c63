/** What a status says about its message: 3.2.5, 5.1.11 and 13.3. */
@NullMarked
package org.mpiconform.model.status;

import org.jspecify.annotations.NullMarked;
