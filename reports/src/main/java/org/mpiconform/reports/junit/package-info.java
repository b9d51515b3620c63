/** Results as JUnit XML, for CI servers. */
@NullMarked
package org.mpiconform.reports.junit;

import org.jspecify.annotations.NullMarked;
