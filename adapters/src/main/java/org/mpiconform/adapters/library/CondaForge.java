package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Host;

/** Versions of libraries from conda-forge, each fetched once into the cache. */
final class CondaForge {
    private static final Duration LIMIT = Duration.ofMinutes(20);

    private CondaForge() {}

    static Installation get(Host host, Cache cache, Vendor vendor, String version, Consumer<String> notices) {
        Path prefix = cache.entry("libraries/" + vendor.word() + "-" + version, folder -> {
            notices.accept("fetching " + vendor.title() + " " + version + " from conda-forge");
            fetch(host, vendor, version, folder);
        });
        // Some versions set no run path.
        return Installation.behind(
                host,
                List.of(prefix.resolve("bin/mpicc").toString()),
                systemCompilers(host),
                List.of("-Wl,-rpath," + prefix.resolve("lib")));
    }

    /** The wrappers name conda's own compilers, which are not fetched with them. */
    static Map<String, String> systemCompilers(Host host) {
        String cc = host.find("gcc").isPresent() ? "gcc" : "cc";
        return Map.of("MPICH_CC", cc, "OMPI_CC", cc, "MPICH_FC", "gfortran", "OMPI_FC", "gfortran");
    }

    private static void fetch(Host host, Vendor vendor, String version, Path prefix) {
        Path tool = Stream.of("micromamba", "mamba", "conda")
                .map(host::find)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow(
                        () -> new CannotRun(
                                "a version from conda-forge needs micromamba, mamba or conda; install one, for example with 'brew install micromamba' or as https://mamba.readthedocs.io describes"));
        Host.Finished fetched = host.run(
                List.of(
                        tool.toString(),
                        "create",
                        "--yes",
                        "--prefix",
                        prefix.toString(),
                        "--override-channels",
                        "--channel",
                        "conda-forge",
                        vendor.condaPackage() + "=" + version),
                Map.of(),
                LIMIT);
        if (!fetched.succeeded() || !Host.isProgram(prefix.resolve("bin/mpicc"))) {
            throw new CannotRun("cannot get " + vendor.title() + " " + version + " from conda-forge; '"
                    + tool.getFileName() + " search -c conda-forge " + vendor.condaPackage()
                    + "' lists the versions. It said:\n" + fetched.ending());
        }
    }
}
