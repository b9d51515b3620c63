package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.adapters.host.Host;

/** Finds the programs that belong to the same library as a compiler wrapper. */
record Companions(Host host, Path wrapper) {
    private static final int MOST_LINKS = 16;

    /** For the C wrappers that have no {@code mpicc} in their names. */
    private static final Map<String, List<String>> FORTRAN = Map.of(
            "mpiicx", List.of("mpiifx", "mpiifort"),
            "mpiicc", List.of("mpiifort", "mpiifx"),
            "mpixlc", List.of("mpixlf"),
            "mpifcc", List.of("mpifrt"),
            "mpincc", List.of("mpinfort"),
            "cc", List.of("ftn"));

    Optional<Path> fortran() {
        return first(links().flatMap(link ->
                        FORTRAN.getOrDefault(nameOf(link), List.of()).stream().map(link::resolveSibling)))
                .or(() -> sibling("mpifort", "mpif90"));
    }

    Optional<Path> launcher() {
        return sibling("mpiexec", "mpirun");
    }

    /**
     * The program that has one of {@code names} in place of {@code mpicc}. A vendor may have a wrapper for each compiler,
     * and these share the programs with the plain names. A plain compiler has none.
     */
    Optional<Path> sibling(String... names) {
        return first(links().filter(link -> nameOf(link).matches("mpi.*|.*mpicc.*"))
                .flatMap(link -> Arrays.stream(names)
                        .map(name -> link.resolveSibling(
                                nameOf(link).contains("mpicc")
                                        ? nameOf(link).replaceFirst("mpicc(_abi)?", name)
                                        : name))));
    }

    /** The program of just that name in the same folder. */
    Optional<Path> beside(String name) {
        return first(links().map(link -> link.resolveSibling(name)));
    }

    /** The C wrapper that belongs to a launcher. */
    static Optional<Path> wrapperOf(Host host, Path launcher) {
        Companions others = new Companions(host, launcher);
        return others.first(others.links()
                .map(link -> link.resolveSibling(nameOf(link).replaceFirst("mpiexec|mpirun", "mpicc")))
                .filter(link -> nameOf(link).contains("mpicc")));
    }

    private Optional<Path> first(Stream<Path> candidates) {
        return host.disk().programsAmong(candidates.toList()).stream().findFirst();
    }

    private static String nameOf(Path path) {
        return path.getFileName().toString();
    }

    /** A system's plain names can be links into different libraries, so the far end of the links comes first. */
    private Stream<Path> links() {
        Deque<Path> chain = new ArrayDeque<>(List.of(wrapper));
        Optional<Path> next = host.disk().link(wrapper);
        while (next.isPresent() && chain.size() < MOST_LINKS) {
            chain.addFirst(chain.getFirst().resolveSibling(next.get()));
            next = host.disk().link(chain.getFirst());
        }
        return chain.stream();
    }
}
