package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Host;

/** Libraries as a program sees them that is built for the standard ABI. */
final class AbiLibraries {
    private AbiLibraries() {}

    /** The same library through its wrapper for that ABI. */
    static Installation of(Host host, Installation library) {
        if (library.hasStandardAbi()) {
            return library;
        }
        List<String> compiler = new ArrayList<>(library.compiler());
        compiler.set(
                0,
                library.companions(host)
                        .sibling("mpicc_abi")
                        .orElseThrow(() -> new CannotRun("there is no mpicc_abi beside "
                                + library.compiler().get(0)
                                + ", so the library may not have the standard ABI; name its wrapper for that with"
                                + " --mpicc, or its libmpi_abi with --abi-library"))
                        .toString());
        Installation found = library.compiledBy(host, compiler, library.linkOptions());
        if (!found.hasStandardAbi()) {
            throw new CannotRun(compiler.get(0) + " does not compile for the standard ABI: its mpi.h has no"
                    + " MPI_ABI_VERSION. The library may have been configured without it");
        }
        return found;
    }

    /**
     * The program that another library's wrapper builds, with this file loaded in place of that library. All have one
     * name inside, so the loader looks for no other, and each rank checks that the file was loaded.
     */
    static Installation pointedAt(Host host, Installation builder, Path file) {
        Path absolute = file.toAbsolutePath();
        Optional<Path> launcher =
                new Companions(host, absolute.resolveSibling("../bin/mpicc").normalize()).launcher();
        return new Installation(
                builder.compiler(),
                builder.buildSettings(),
                // Nothing else of the other library may be loaded either.
                builder.linkOptions().stream()
                        .filter(word -> !word.startsWith("-Wl,-rpath,"))
                        .toList(),
                builder.macros(),
                launcher.flatMap(program -> Installation.describedBy(host, program)),
                new Startup(launcher, List.of(), Map.of("LD_PRELOAD", absolute.toString()), 1),
                false);
    }
}
