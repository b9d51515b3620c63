/** Makes cases of what a user's program has done, and gives each of its call sites an outcome. */
@NullMarked
package org.mpiconform.runner.check;

import org.jspecify.annotations.NullMarked;
