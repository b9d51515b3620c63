package org.mpiconform.model.platform;

/** One kind of a Fortran intrinsic type, with its decimal precision and range where it has them. */
public record FortranKind(Family family, Layout layout, int precision, int range) {}
