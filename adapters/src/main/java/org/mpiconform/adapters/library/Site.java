package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Disk;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.adapters.host.LocalHost;

/**
 * A host with the libraries that are installed on it.
 */
final class Site {
    private final Host host;
    private final Optional<Cache> cache;
    private final Supplier<Path> programs;
    private @Nullable Installed installed;

    /** Builds last as long as the host. */
    Site(Host host) {
        this.host = host;
        this.cache = Optional.empty();
        this.programs = host::scratch;
    }

    /** Programs are linked inside the cache, since the temporary folder may forbid running them. */
    Site(LocalHost host, Cache cache) {
        this.host = host;
        this.cache = Optional.of(cache);
        this.programs = () -> host.folderIn(cache.root(), "set MPI_CONFORM_CACHE to a writable folder");
    }

    /** A folder for programs, which goes away with the host. */
    Path programs() {
        return programs.get();
    }

    Host host() {
        return host;
    }

    Optional<Cache> cache() {
        return cache;
    }

    synchronized Installed installed() {
        if (installed == null) {
            installed = new Installed(host);
        }
        return installed;
    }

    /** Never falls back to another library. Its own libraries come first at run time, where it sets no run path itself. */
    Installation ownBuild(CBuild build) {
        String given = build.compiler().get(0);
        Disk disk = host.disk();
        Path wrapper = (given.contains("/")
                        ? Optional.of(Path.of(given).toAbsolutePath()).filter(disk::isProgram)
                        : host.find(given))
                .orElseThrow(() -> new CannotRun("there is no compiler wrapper " + given
                        + "; install the library there ('make install'), or correct --prefix or --mpicc"));
        List<String> compiler = new ArrayList<>(build.compiler());
        compiler.set(0, wrapper.toString());
        compiler.addAll(build.flags());
        Path prefix = wrapper.resolveSibling("..").normalize();
        List<String> linkOptions = new ArrayList<>(build.libraries());
        Stream.concat(
                        build.libraries().stream()
                                .filter(word -> word.matches("-L.+"))
                                .map(word -> Path.of(word.substring(2)).toAbsolutePath()),
                        Stream.of("lib", "lib64").map(prefix::resolve))
                .filter(folder ->
                        Stream.of("libmpi.so", "libmpi.dylib").anyMatch(name -> disk.exists(folder.resolve(name))))
                .forEach(folder -> linkOptions.add("-Wl,-rpath," + folder));
        Map<String, String> settings =
                disk.exists(prefix.resolve("conda-meta")) ? CondaForge.compilers(host, "gfortran") : Map.of();
        return Installation.behind(host, compiler, settings, linkOptions);
    }

    /** A library that was found by its name, with the user's flags. */
    Installation withFlags(Installation library, CBuild build) {
        if (build.equals(CBuild.USUAL)) {
            return library;
        }
        return library.compiledBy(
                host,
                Stream.concat(library.compiler().stream(), build.flags().stream())
                        .toList(),
                Stream.concat(build.libraries().stream(), library.linkOptions().stream())
                        .toList());
    }
}
