package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Host;

/**
 * Intel MPI as conda-forge has it, with no header and no wrapper. It runs programs that were built for MPICH, so the
 * header comes from a release of MPICH with the same calls.
 */
final class IntelRuntime {
    private static final Duration LIMIT = Duration.ofMinutes(1);

    private IntelRuntime() {}

    static Installation at(Path prefix, Host host, CondaForge conda, boolean standardAbi) {
        Path lib = prefix.resolve("lib");
        if (standardAbi) {
            Path file = lib.resolve("libmpi_abi.so");
            if (!host.disk().exists(file)) {
                throw new CannotRun("this version of Intel MPI does not have the standard ABI");
            }
            return AbiLibraries.pointedAt(host, conda.abiBuilder(), file);
        }
        String symbols = host.run(List.of("nm", "-D", lib.resolve("libmpi.so").toString()), Map.of(), LIMIT)
                .output();
        String mpich = symbols.contains("MPI_Type_get_value_index")
                ? "4.3.2"
                : symbols.contains("MPI_Psend_init") ? "4.1.2" : "3.4.3";
        Installation header = Installation.behind(
                host,
                List.of(
                        CondaForge.systemCompiler(host),
                        "-I" + conda.prefix(Vendor.MPICH, mpich).resolve("include")),
                Map.of(),
                List.of("-L" + lib, "-lmpi", "-Wl,-rpath," + lib));
        return new Installation(
                header.compiler(),
                Map.of(),
                header.linkOptions(),
                header.macros(),
                Optional.of(Vendor.IMPI),
                new Startup(Optional.of(prefix.resolve("bin/mpiexec")), List.of(), Map.of(), 1),
                false);
    }
}
