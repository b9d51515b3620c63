package org.mpiconform.adapters.library;

import java.util.List;

/**
 * The Fortran compiler and flags that the user chose.
 *
 * @param compiler empty for the library's own wrapper
 */
public record Toolchain(List<String> compiler, List<String> flags) {
    public static final Toolchain OWN = new Toolchain(List.of(), List.of());
}
