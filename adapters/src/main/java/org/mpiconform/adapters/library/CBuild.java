package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How the user wants the C probe to be compiled.
 *
 * @param compiler the wrapper of the user's own build; empty to find the library by its name
 * @param flags for compiling and linking
 * @param libraries for linking, after the objects
 * @param abiLibrary a {@code libmpi_abi} that is loaded in place of the one with which the probe is linked
 */
public record CBuild(List<String> compiler, List<String> flags, List<String> libraries, Optional<Path> abiLibrary) {
    public static final CBuild USUAL = new CBuild(List.of(), List.of(), List.of(), Optional.empty());
}
