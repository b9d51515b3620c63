package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Host;

/** Versions of libraries from conda-forge, each fetched once into the cache. */
final class CondaForge {
    private static final Duration LIMIT = Duration.ofMinutes(20);

    private static final String FOLDER = "libraries";

    private static final Pattern FORTRAN_RUNTIME = Pattern.compile("\"libgfortran5 >=(\\d+)");

    private final Host host;
    private final Cache cache;
    private final Consumer<String> notices;
    private final boolean offline;

    CondaForge(Host host, Cache cache, Consumer<String> notices, boolean offline) {
        this.host = host;
        this.cache = cache;
        this.notices = notices;
        this.offline = offline;
    }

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

    /** {@code withModules} says whether its Fortran modules will be read. */
    Installation get(Vendor vendor, String version, boolean withModules) {
        Path prefix = prefix(vendor, version);
        // Some versions set no run path.
        return Installation.behind(
                host,
                List.of(prefix.resolve("bin/mpicc").toString()),
                compilers(host, withModules ? fortranFor(vendor, prefix) : "gfortran"),
                List.of("-Wl,-rpath," + prefix.resolve("lib")));
    }

    /** Builds programs for the standard ABI, where the library to be tested brings no wrapper. */
    Installation abiBuilder() {
        return AbiLibraries.of(host, get(Vendor.MPICH, Vendor.MPICH.usualVersion(), false));
    }

    /** The wrappers name conda's own compilers, which are not fetched with them. The user's choice stands. */
    static Map<String, String> compilers(Host host, String fortran) {
        String cc = systemCompiler(host);
        Map<String, String> settings =
                new HashMap<>(Map.of("MPICH_CC", cc, "OMPI_CC", cc, "MPICH_FC", fortran, "OMPI_FC", fortran));
        settings.keySet()
                .removeIf(name -> !host.environment().getOrDefault(name, "").isEmpty());
        return settings;
    }

    static String systemCompiler(Host host) {
        return host.find("gcc").isPresent() ? "gcc" : "cc";
    }

    /** The system's compiler if it can read the library's modules, or else the one that wrote them. */
    private String fortranFor(Vendor vendor, Path prefix) {
        String variable = vendor.isOpenMpi() ? "OMPI_FC" : "MPICH_FC";
        Optional<String> writer = writerOfModules(vendor, prefix);
        if (writer.isEmpty() || !compilers(host, "").containsKey(variable) || systemReadsModules(prefix, variable)) {
            return "gfortran";
        }
        try {
            Path compiler = entry("compilers", "gfortran", "gfortran", writer.get(), "gfortran", "bin/gfortran");
            // It links objects that the system's C compiler has made, and these need the system's C library.
            return compiler.resolve("bin/gfortran") + " --sysroot=/";
        } catch (CannotRun e) {
            notices.accept("warning: the library's Fortran modules cannot be used: " + e.getMessage());
            return "gfortran";
        }
    }

    /** The major version of gfortran, as the package's record gives it. Empty if it has no modules. */
    private Optional<String> writerOfModules(Vendor vendor, Path prefix) {
        if (Stream.of("include", "lib").noneMatch(folder -> Files.exists(prefix.resolve(folder + "/mpi.mod")))) {
            return Optional.empty();
        }
        try (DirectoryStream<Path> records =
                Files.newDirectoryStream(prefix.resolve("conda-meta"), vendor.condaPackage() + "-[0-9]*.json")) {
            for (Path record : records) {
                Matcher needed = FORTRAN_RUNTIME.matcher(Files.readString(record));
                if (needed.find()) {
                    return Optional.of(needed.group(1));
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw new CannotRun("cannot read the packages of " + prefix + ": " + e.getMessage(), e);
        }
    }

    private boolean systemReadsModules(Path prefix, String variable) {
        Path folder = host.scratch().resolve(prefix.getFileName());
        Installation.write(host, folder, Map.of("modules.f90", "use mpi\nend\n"));
        return host.run(
                        List.of(
                                prefix.resolve("bin/mpifort").toString(),
                                "-fsyntax-only",
                                folder.resolve("modules.f90").toString()),
                        Map.of(variable, "gfortran"),
                        LIMIT)
                .succeeded();
    }

    /** Where a version of a library is installed. */
    Path prefix(Vendor vendor, String version) {
        return entry(
                FOLDER,
                vendor.word(),
                vendor.condaPackage(),
                version,
                vendor.title(),
                vendor == Vendor.IMPI ? "bin/mpiexec" : "bin/mpicc");
    }

    /** {@code program} is one that the package must bring. */
    private Path entry(String folder, String name, String pkg, String version, String title, String program) {
        if (cache.root().toString().chars().anyMatch(each -> Character.isWhitespace(each) || each == ':')) {
            throw new CannotRun(
                    "the compiler wrappers of conda-forge do not work in a folder with a space or a colon in its name, such as the cache "
                            + cache.root() + "; set MPI_CONFORM_CACHE to another");
        }
        String what = title + " " + version;
        return cache.entry(folder + "/" + name + "-" + version, prefix -> {
            if (offline) {
                throw new CannotRun(what + " is not in the cache, and --offline forbids fetching it");
            }
            obstacle(host).ifPresent(why -> {
                throw new CannotRun(why);
            });
            notices.accept("fetching " + what + " from conda-forge");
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
                            pkg + "=" + version),
                    Map.of(),
                    LIMIT);
            if (!fetched.succeeded() || !host.disk().isProgram(prefix.resolve(program))) {
                throw new CannotRun("cannot get " + what + " from conda-forge; '" + tool.getFileName()
                        + " search -c conda-forge " + pkg + "' lists the versions. It said:\n" + fetched.ending());
            }
        });
    }
}
