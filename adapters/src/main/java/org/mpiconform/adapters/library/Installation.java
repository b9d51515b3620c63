package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Host;

/**
 * One MPI library on the host.
 *
 * @param compiler the C compiler wrapper, with any arguments of its own
 * @param buildSettings the environment in which its wrappers work
 * @param linkOptions what its wrappers leave out
 * @param macros all that {@code mpi.h} defines, which tells the library and changes with it
 * @param hasOwnHeader false if {@code mpi.h} is that of another library with the same binary interface
 */
record Installation(
        List<String> compiler,
        Map<String, String> buildSettings,
        List<String> linkOptions,
        String macros,
        Optional<Vendor> vendor,
        Startup startup,
        boolean hasOwnHeader) {
    private static final Duration LIMIT = Duration.ofMinutes(1);
    private static final AtomicInteger HEADERS = new AtomicInteger();

    /** Asks a compiler wrapper what library it stands for. */
    static Installation behind(
            Host host, List<String> compiler, Map<String, String> settings, List<String> linkOptions) {
        List<String> command = new ArrayList<>(compiler);
        command.addAll(List.of("-E", "-dM", includingHeader(host).toString()));
        Host.Finished asked = host.run(command, settings, LIMIT);
        if (!asked.succeeded()) {
            boolean noCompiler = host.find("cc").or(() -> host.find("gcc")).isEmpty();
            throw new CannotRun(String.join(" ", compiler) + " cannot compile a file that includes mpi.h"
                    + (noCompiler
                            ? "; there is no C compiler, so on Debian or Ubuntu run 'sudo apt-get install gcc'"
                            : "; are the library's development files installed?")
                    + " It said:\n" + asked.excerpt());
        }
        Installation found = new Installation(
                compiler, settings, linkOptions, asked.output(), Vendor.of(asked.output()), Startup.USUAL, true);
        return found.of(found.descendant(host).or(found::vendor));
    }

    /** A library with the header of its ancestor, or with that of the standard ABI, is told by one of its programs. */
    private Optional<Vendor> descendant(Host host) {
        Optional<Path> program = vendor.equals(Optional.of(Vendor.MPICH))
                ? companions(host).sibling("mpichversion")
                : vendor.equals(Optional.of(Vendor.OMPI)) || (vendor.isEmpty() && hasStandardAbi())
                        ? companions(host).launcher()
                        : Optional.empty();
        return program.flatMap(path -> describedBy(host, path))
                .filter(found -> vendor.isEmpty() || vendor.get().isOpenMpi() == found.isOpenMpi());
    }

    static Optional<Vendor> describedBy(Host host, Path program) {
        return host.run(List.of(program.toString(), "--version"), Map.of(), LIMIT)
                .output()
                .lines()
                .findFirst()
                .flatMap(Vendor::describedBy);
    }

    Installation of(Optional<Vendor> other) {
        return new Installation(compiler, buildSettings, linkOptions, macros, other, startup, hasOwnHeader);
    }

    Installation startedBy(Startup other) {
        return new Installation(compiler, buildSettings, linkOptions, macros, vendor, other, hasOwnHeader);
    }

    /** The same library through another command. */
    Installation compiledBy(Host host, List<String> other, List<String> options) {
        String now = behind(host, other, buildSettings, options).macros;
        return new Installation(other, buildSettings, options, now, vendor, startup, hasOwnHeader);
    }

    boolean isOpenMpi() {
        return vendor.filter(Vendor::isOpenMpi).isPresent();
    }

    /** A library's own header may define the macro as -1. */
    boolean hasStandardAbi() {
        return valueOf("MPI_ABI_VERSION").findAny().isPresent();
    }

    /** Writes a source file that only includes {@code mpi.h}. */
    static Path includingHeader(Host host) {
        Path file = host.scratch().resolve("header" + HEADERS.incrementAndGet() + ".c");
        try {
            return host.disk().writeLines(file, List.of("#include <mpi.h>"));
        } catch (IOException e) {
            throw new CannotRun("cannot write " + file + ": " + e.getMessage(), e);
        }
    }

    /** Writes sources into a folder. */
    static void write(Host host, Path folder, Map<String, String> sources) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        sources.forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
        try {
            host.disk().write(folder, files);
        } catch (IOException e) {
            throw new CannotRun("cannot write in " + folder + ": " + e.getMessage(), e);
        }
    }

    /** Compiles and links one file of C, and returns the file that it has made. */
    Path build(Host host, Path file, Path made, List<String> flags) {
        Host.Finished compiled = host.run(
                Stream.of(compiler, flags, List.of(file.toString(), "-o", made.toString(), "-ldl"), linkOptions)
                        .flatMap(List::stream)
                        .toList(),
                buildSettings,
                LIMIT.multipliedBy(2));
        if (!compiled.succeeded()) {
            throw new CannotRun(compiler.get(0) + " cannot build " + file.getFileName() + ":\n" + compiled.excerpt());
        }
        return made;
    }

    /** As the header gives it; blank if it does not. */
    String version() {
        return Stream.of(
                        "(?:I_MPI|CRAY_MPICH|MVAPICH2?|MVP)_VERSION",
                        "MPICH_VERSION",
                        "OMPI_MAJOR_VERSION OMPI_MINOR_VERSION OMPI_RELEASE_VERSION")
                .map(names ->
                        Arrays.stream(names.split(" ")).flatMap(this::valueOf).collect(Collectors.joining(".")))
                .filter(version -> !version.isEmpty())
                .findFirst()
                .orElse("");
    }

    private Stream<String> valueOf(String macro) {
        return Pattern.compile("(?m)^#define " + macro + " \"?([\\w.]+)")
                .matcher(macros)
                .results()
                .map(match -> match.group(1))
                .limit(1);
    }

    Companions companions(Host host) {
        return new Companions(host, Path.of(compiler.get(0)));
    }

    Optional<Path> launcher(Host host) {
        return startup.launcher().or(() -> companions(host).launcher()).or(() -> launcherOnPath(host));
    }

    /** The first that has no wrapper of another library beside it. */
    private Optional<Path> launcherOnPath(Host host) {
        return host.disk().programsIn(host.searchPath(), "mpiexec").stream()
                .filter(launcher -> Companions.wrapperOf(host, launcher)
                        .map(wrapper -> isBehind(host, wrapper))
                        .orElse(launcher.endsWith("mpiexec")))
                .findFirst();
    }

    private boolean isBehind(Host host, Path wrapper) {
        try {
            Installation other = behind(host, List.of(wrapper.toString()), Map.of(), List.of());
            return Vendor.of(other.macros).equals(Vendor.of(macros))
                    && other.version().equals(version());
        } catch (CannotRun broken) {
            return false;
        }
    }

    String withoutLauncher() {
        return "there is no mpiexec beside " + compiler.get(0)
                + ", and none of that library on the PATH; name a launcher with --launcher"
                + vendor().map(v -> "; or " + v.remedy()).orElse("");
    }

    /** The program of just that name in the folder of the wrapper, or else of the launcher. */
    Optional<Path> tool(Host host, String name) {
        return companions(host)
                .beside(name)
                .or(() -> launcher(host).flatMap(program -> new Companions(host, program).beside(name)));
    }
}
