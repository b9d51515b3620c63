/** The probe of the built-in Java implementation. It speaks the same protocol as the C probe, over pipes in this process. */
@NullMarked
package org.mpiconform.adapters.builtin;

import org.jspecify.annotations.NullMarked;
