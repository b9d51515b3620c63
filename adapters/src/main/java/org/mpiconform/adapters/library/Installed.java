package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    private final Map<Path, String> broken = new LinkedHashMap<>();

    /** Of two installations of one library, the one earlier on the search path is meant. */
    Installed(Host host) {
        // Without a scratch folder every wrapper would seem broken, and another library would stand in.
        host.scratch();
        List<Path> folders = Stream.concat(host.searchPath().stream(), USUAL_FOLDERS.stream())
                .toList();
        List<Path> wrappers = new ArrayList<>(host.disk().programsIn(folders, "mpicc"));
        // Cray's compiler drivers are its wrappers.
        host.find("ftn").map(driver -> driver.resolveSibling("cc")).ifPresent(wrappers::add);
        for (Path wrapper : wrappers) {
            if (wrapper.getFileName().toString().matches("cc|mpicc([.-].*)?")) {
                try {
                    Installation found = Installation.behind(host, List.of(wrapper.toString()), Map.of(), List.of());
                    byName.putIfAbsent(found.vendor().map(Vendor::word).orElse(TargetRequest.OTHER), found);
                } catch (CannotRun e) {
                    broken.put(wrapper, String.valueOf(e.getMessage()));
                }
            }
        }
    }

    Set<String> names() {
        return byName.keySet();
    }

    /** The wrappers that do not work, and why. */
    Map<Path, String> broken() {
        return broken;
    }

    Installation get(String name) {
        return Optional.ofNullable(byName.get(name)).orElseThrow(() -> new CannotRun(absence(name)));
    }

    /** Says that the library is not installed, with the remedy. */
    String absence(String name) {
        return Vendor.named(name)
                        .map(vendor -> vendor.title() + " is not installed: " + vendor.remedy())
                        .orElse("no other MPI library is installed")
                + brokenWrapper();
    }

    /** The library of that vendor in the user's image; with no vendor, the first. */
    Installation inImage(String image, Optional<Vendor> vendor) {
        return vendor.map(Vendor::word)
                .or(() -> names().stream().findFirst())
                .map(byName::get)
                .orElseThrow(() -> new CannotRun("the image " + image + " has no working mpicc"
                        + vendor.map(wanted -> " of " + wanted.title()).orElse("")
                        + " on its PATH; it needs a C compiler and the library's development files, and --mpicc can name the wrapper"
                        + brokenWrapper()));
    }

    private String brokenWrapper() {
        return broken.values().stream()
                .findFirst()
                .map(why -> "\nOne compiler wrapper was found that does not work: " + why)
                .orElse("");
    }
}
