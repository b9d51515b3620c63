package org.mpiconform.adapters;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mpiconform.adapters.library.CBuild;
import org.mpiconform.adapters.library.Launcher;
import org.mpiconform.adapters.library.Processor;
import org.mpiconform.adapters.library.Sourcing;
import org.mpiconform.adapters.library.Toolchain;
import org.mpiconform.adapters.library.Vendor;

/**
 * A library as the user asked for it.
 *
 * @param name as given to {@code --impl}
 * @param impl the library, in the same notation; the name, unless a config file gives the target a name of its own
 * @param settings environment variables for the probe's ranks
 * @param ioFolder where the scratch files of cases go; empty for the temporary folder
 */
public record TargetRequest(
        String name,
        String impl,
        CBuild build,
        Toolchain fortran,
        Map<String, String> settings,
        Optional<Path> ioFolder,
        Optional<Path> mpiJar,
        Optional<Launcher> launcher,
        Sourcing sourcing) {
    public static final String BUILT_IN = "java";

    /** The name of an installed library that is of no known vendor. */
    public static final String OTHER = "mpi";

    /** The version that stands for what Debian's unstable suite has. */
    public static final String UNSTABLE = "unstable";

    private static final String ROMIO = "romio";
    private static final String ABI = "abi";
    private static final Pattern JAVA_BINDINGS = Pattern.compile("(?i)^(ompi|openmpi)-java(?=$|[@+])");
    private static final Pattern VERSION = Pattern.compile("[0-9][0-9A-Za-z.]{0,30}");

    public static TargetRequest named(String name) {
        return new TargetRequest(
                name,
                name,
                CBuild.USUAL,
                Toolchain.OWN,
                Map.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Sourcing.USUAL);
    }

    public boolean isBuiltIn() {
        return build.compiler().isEmpty() && impl.equalsIgnoreCase(BUILT_IN);
    }

    /** Whether Open MPI is to run on its other I/O layer. */
    public boolean wantsRomio() {
        return variants().contains(ROMIO);
    }

    /** What follows the library and its version, each after a plus sign. */
    private List<String> variants() {
        return Arrays.stream(impl.toLowerCase(Locale.ROOT).split("\\+", -1))
                .skip(1)
                .toList();
    }

    /** Whether the library is to be reached through the standard ABI of MPI-5.0. */
    public boolean wantsStandardAbi() {
        return variants().contains(ABI);
    }

    /** The processor for which Debian's build is wanted. */
    public Optional<Processor> processor() {
        return build.compiler().isEmpty()
                ? variants().stream()
                        .flatMap(word -> Processor.named(word).stream())
                        .findFirst()
                : Optional.empty();
    }

    /** Whether the library is unpacked from Debian's packages. */
    public boolean isFromDebian() {
        return processor().isPresent() || version().equals(Optional.of(UNSTABLE));
    }

    /** Whether Open MPI is to be reached through its Java bindings. */
    public boolean wantsJavaBindings() {
        return JAVA_BINDINGS.matcher(impl).find();
    }

    private String library() {
        return JAVA_BINDINGS.matcher(impl.replaceFirst("\\+.*", "")).replaceFirst("$1");
    }

    public Optional<Vendor> vendor() {
        return Vendor.named(library().replaceFirst("@.*", ""));
    }

    public Optional<String> version() {
        return library().contains("@")
                ? Optional.of(library().substring(library().indexOf('@') + 1))
                : Optional.empty();
    }

    /** Whether the name says which library is meant, so that it needs no compiler. */
    public boolean isKnown() {
        long processors = variants().stream()
                .filter(word -> Processor.named(word).isPresent())
                .count();
        if (processors > 1 || variants().size() != processors + (wantsRomio() ? 1 : 0) + (wantsStandardAbi() ? 1 : 0)) {
            return false;
        }
        return isBuiltIn()
                || (library().equals(OTHER) && !wantsRomio() && processors == 0)
                || vendor().filter(this::suits).isPresent();
    }

    private boolean suits(Vendor vendor) {
        if (wantsRomio() && !vendor.isOpenMpi()) {
            return false;
        }
        return isFromDebian()
                ? !vendor.debianPackages().isEmpty()
                        && version().orElse(UNSTABLE).equals(UNSTABLE)
                : version()
                        .map(v -> vendor.isOnCondaForge() && VERSION.matcher(v).matches())
                        .orElse(true);
    }
}
