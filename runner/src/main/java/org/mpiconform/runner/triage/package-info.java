/** Turns violations into findings: shrinks, groups, confirms and blames them. */
@NullMarked
package org.mpiconform.runner.triage;

import org.jspecify.annotations.NullMarked;
