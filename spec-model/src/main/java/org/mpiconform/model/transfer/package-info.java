/** Where data goes: communication (5.1.11), packing (5.2) and external32 (5.3, 14.5.2). */
@NullMarked
package org.mpiconform.model.transfer;

import org.jspecify.annotations.NullMarked;
