package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.Host;

/** The libraries that are installed on a host, each told by what it says it is. */
final class Installed {
    /** Where Fedora and its relatives keep each library until a module is loaded. */
    private static final List<Path> USUAL_FOLDERS =
            List.of(Path.of("/usr/lib64/openmpi/bin"), Path.of("/usr/lib64/mpich/bin"));

    private final Map<String, Installation> byName = new LinkedHashMap<>();
    private final List<String> broken = new ArrayList<>();

    /** Of two installations of one library, the one earlier on the search path is meant. */
    Installed(Host host) {
        Stream.concat(host.searchPath().stream(), USUAL_FOLDERS.stream())
                .distinct()
                .flatMap(Installed::wrappersIn)
                .filter(firstByRealFolder())
                .forEach(wrapper -> {
                    try {
                        Installation found =
                                Installation.behind(host, List.of(wrapper.toString()), Map.of(), List.of());
                        byName.putIfAbsent(found.vendor().map(Vendor::word).orElse(TargetRequest.OTHER), found);
                    } catch (CannotRun e) {
                        broken.add(String.valueOf(e.getMessage()));
                    }
                });
    }

    /** On most systems /bin is /usr/bin. */
    private static Predicate<Path> firstByRealFolder() {
        Set<Path> seen = new HashSet<>();
        return wrapper -> {
            try {
                return seen.add(wrapper.resolveSibling(".").toRealPath().resolve(wrapper.getFileName()));
            } catch (IOException gone) {
                return false;
            }
        };
    }

    private static Stream<Path> wrappersIn(Path folder) {
        List<Path> wrappers = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "{mpicc,mpicc.*,mpicc-*}")) {
            entries.forEach(wrappers::add);
        } catch (IOException unreadable) {
            return Stream.empty();
        }
        return wrappers.stream().filter(Host::isProgram).sorted();
    }

    Set<String> names() {
        return byName.keySet();
    }

    Installation get(String name) {
        Installation found = byName.get(name);
        if (found != null) {
            return found;
        }
        String missing = Vendor.named(name)
                .map(vendor -> vendor.title() + " is not installed: " + vendor.remedy())
                .orElse("no other MPI library is installed");
        throw new CannotRun(
                broken.isEmpty()
                        ? missing
                        : missing + "\nOne compiler wrapper was found that does not work: " + broken.get(0));
    }
}
