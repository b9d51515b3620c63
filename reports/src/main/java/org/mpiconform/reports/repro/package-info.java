/** Writes cases as standalone programs, in C, Fortran or Java, that check the answers of the model. */
@NullMarked
package org.mpiconform.reports.repro;

import org.jspecify.annotations.NullMarked;
