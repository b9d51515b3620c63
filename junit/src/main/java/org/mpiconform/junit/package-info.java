/** The cases as JUnit 5 tests, and AssertJ assertions over a run. */
@NullMarked
package org.mpiconform.junit;

import org.jspecify.annotations.NullMarked;
