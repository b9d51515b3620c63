/**
 * How data is observed that is too large to travel, in a call that can be made only once. It is generated from a seed,
 * and a probe reports digests of the bytes that it is told to watch. This is protocol, and no rule of the standard.
 */
@NullMarked
package org.mpiconform.model.digest;

import org.jspecify.annotations.NullMarked;
