package org.mpiconform.adapters.library;

import java.util.List;

/**
 * How the user wants the C probe to be compiled.
 *
 * @param compiler the wrapper of the user's own build; empty to find the library by its name
 * @param flags for compiling and linking
 * @param libraries for linking, after the objects
 */
public record CBuild(List<String> compiler, List<String> flags, List<String> libraries) {
    public static final CBuild USUAL = new CBuild(List.of(), List.of(), List.of());
}
