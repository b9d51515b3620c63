package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Host;

/** Versions of libraries from conda-forge, each fetched once into the cache. */
final class CondaForge {
    private static final Duration LIMIT = Duration.ofMinutes(20);

    private static final String FOLDER = "libraries";

    private CondaForge() {}

    /** The versions of a library that have been fetched. */
    static List<String> cached(Cache cache, Vendor vendor) {
        String start = vendor.word() + "-";
        return cache.entriesIn(FOLDER).stream()
                .filter(name -> name.startsWith(start))
                .map(name -> name.substring(start.length()))
                .toList();
    }

    /** Without release candidates, and without the empty packages that stand for a system's own library. */
    static List<String> released(Host host, Vendor vendor) {
        obstacle(host).ifPresent(why -> {
            throw new CannotRun(why);
        });
        Path list = host.scratch().resolve(vendor.word() + ".json");
        Host.Finished searched = host.run(
                List.of(
                        "sh",
                        "-c",
                        "\"$0\" search --json --override-channels --channel conda-forge \"$1\" >\"$2\"",
                        tool(host).orElseThrow().toString(),
                        vendor.condaPackage(),
                        list.toString()),
                Map.of(),
                LIMIT);
        if (!searched.succeeded()) {
            throw new CannotRun(
                    "cannot ask conda-forge for the versions of " + vendor.title() + ":\n" + searched.ending());
        }
        Pattern file = Pattern.compile("\"fn\": \"" + vendor.condaPackage() + "-([\\d.]+)-(?!external)");
        try {
            return host.disk().lines(list).stream()
                    .flatMap(line -> file.matcher(line).results())
                    .map(found -> found.group(1))
                    .distinct()
                    .toList();
        } catch (IOException e) {
            throw new CannotRun("cannot read " + list + ": " + e.getMessage(), e);
        }
    }

    /** Why nothing can be fetched and used, if so. */
    static Optional<String> obstacle(Host host) {
        if (tool(host).isEmpty()) {
            return Optional.of(
                    "a version from conda-forge needs micromamba, mamba or conda; install one, for example with 'brew install micromamba' or as https://mamba.readthedocs.io describes");
        }
        return host.find("gcc").or(() -> host.find("cc")).isPresent()
                ? Optional.empty()
                : Optional.of(
                        "a version from conda-forge needs a C compiler; on Debian or Ubuntu run 'sudo apt-get install gcc'");
    }

    private static Optional<Path> tool(Host host) {
        return Stream.of("micromamba", "mamba", "conda")
                .map(host::find)
                .flatMap(Optional::stream)
                .findFirst();
    }

    static Installation get(Host host, Cache cache, Vendor vendor, String version, Consumer<String> notices) {
        if (cache.root().toString().chars().anyMatch(each -> Character.isWhitespace(each) || each == ':')) {
            throw new CannotRun(
                    "the compiler wrappers of conda-forge do not work in a folder with a space or a colon in its name, such as the cache "
                            + cache.root() + "; set MPI_CONFORM_CACHE to another");
        }
        Path prefix = cache.entry(FOLDER + "/" + vendor.word() + "-" + version, folder -> {
            obstacle(host).ifPresent(why -> {
                throw new CannotRun(why);
            });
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
        Path tool = tool(host).orElseThrow();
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
        if (!fetched.succeeded() || !host.disk().isProgram(prefix.resolve("bin/mpicc"))) {
            throw new CannotRun("cannot get " + vendor.title() + " " + version + " from conda-forge; '"
                    + tool.getFileName() + " search -c conda-forge " + vendor.condaPackage()
                    + "' lists the versions. It said:\n" + fetched.ending());
        }
    }
}
