package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Disk;
import org.mpiconform.adapters.host.Host;

/**
 * One MPI library on the host.
 *
 * @param compiler the C compiler wrapper, with any arguments of its own
 * @param buildSettings the environment in which its wrappers work
 * @param linkOptions what its wrappers leave out
 * @param macros all that {@code mpi.h} defines, which tells the library and changes with it
 */
record Installation(List<String> compiler, Map<String, String> buildSettings, List<String> linkOptions, String macros) {
    private static final Duration LIMIT = Duration.ofMinutes(1);
    private static final int MOST_LINKS = 16;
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
        return new Installation(compiler, settings, linkOptions, asked.output());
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

    Optional<Vendor> vendor() {
        return Vendor.of(macros);
    }

    /** As the header gives it; blank if it does not. */
    String version() {
        return Stream.of(
                        "MVAPICH2?_VERSION",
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

    Optional<Path> launcher(Host host) {
        return sibling(host.disk(), "mpiexec", "mpirun").or(() -> host.find("mpiexec"));
    }

    String withoutLauncher() {
        return "there is no mpiexec beside " + compiler.get(0) + " or on the PATH; name a launcher with --launcher"
                + vendor().map(v -> "; or " + v.remedy()).orElse("");
    }

    /**
     * The program of the same library whose name has one of {@code names} in place of {@code mpicc}. A system's plain
     * names can be links into different libraries, so the search starts at the far end of the wrapper's links.
     */
    Optional<Path> sibling(Disk disk, String... names) {
        List<Path> candidates = links(disk, Path.of(compiler.get(0))).stream()
                .filter(link -> link.getFileName().toString().contains("mpicc"))
                .flatMap(link -> Arrays.stream(names)
                        .map(name -> link.resolveSibling(
                                link.getFileName().toString().replace("mpicc", name))))
                .toList();
        return disk.programsAmong(candidates).stream().findFirst();
    }

    /** The program of just that name in the folder of the wrapper, or else of the launcher. */
    Optional<Path> tool(Host host, String name) {
        return host
                .disk()
                .programsAmong(Stream.concat(Stream.of(Path.of(compiler.get(0))), launcher(host).stream())
                        .flatMap(program -> links(host.disk(), program).stream())
                        .map(link -> link.resolveSibling(name))
                        .toList())
                .stream()
                .findFirst();
    }

    /** A path and all that it links to, the far end first. */
    private static Deque<Path> links(Disk disk, Path start) {
        Deque<Path> chain = new ArrayDeque<>(List.of(start));
        Optional<Path> next = disk.link(start);
        while (next.isPresent() && chain.size() < MOST_LINKS) {
            chain.addFirst(chain.getFirst().resolveSibling(next.get()));
            next = disk.link(chain.getFirst());
        }
        return chain;
    }
}
