package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mpiconform.adapters.CannotRun;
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

    /** Asks a compiler wrapper what library it stands for. */
    static Installation behind(
            Host host, List<String> compiler, Map<String, String> settings, List<String> linkOptions) {
        Path header = host.scratch().resolve("header.c");
        try {
            Files.writeString(header, "#include <mpi.h>\n");
        } catch (IOException e) {
            throw new CannotRun("cannot write " + header + ": " + e.getMessage(), e);
        }
        List<String> command = new ArrayList<>(compiler);
        command.addAll(List.of("-E", "-dM", header.toString()));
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

    Optional<Vendor> vendor() {
        return Vendor.of(macros);
    }

    /**
     * The program of the same library whose name has one of {@code names} in place of {@code mpicc}. A system's plain
     * names can be links into different libraries, so the search starts at the far end of the wrapper's links.
     */
    Optional<Path> sibling(String... names) {
        Deque<Path> chain = new ArrayDeque<>(List.of(Path.of(compiler.get(0))));
        try {
            while (Files.isSymbolicLink(chain.getFirst()) && chain.size() < MOST_LINKS) {
                chain.addFirst(chain.getFirst().resolveSibling(Files.readSymbolicLink(chain.getFirst())));
            }
        } catch (IOException e) {
            throw new CannotRun("cannot follow the link " + chain.getFirst() + ": " + e.getMessage(), e);
        }
        return chain.stream()
                .filter(link -> link.getFileName().toString().contains("mpicc"))
                .flatMap(link -> Arrays.stream(names)
                        .map(name -> link.resolveSibling(
                                link.getFileName().toString().replace("mpicc", name))))
                .filter(Host::isProgram)
                .findFirst();
    }
}
