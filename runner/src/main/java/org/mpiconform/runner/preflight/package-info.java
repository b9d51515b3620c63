/** Tries what a site's configuration can take away, before the cases that need it. */
@NullMarked
package org.mpiconform.runner.preflight;

import org.jspecify.annotations.NullMarked;
