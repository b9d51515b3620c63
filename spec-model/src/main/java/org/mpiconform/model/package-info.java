/** The MPI standard, executable: what it allows each step of a program to answer. */
@NullMarked
package org.mpiconform.model;

import org.jspecify.annotations.NullMarked;
