package org.mpiconform.adapters;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mpiconform.adapters.library.CBuild;
import org.mpiconform.adapters.library.Launcher;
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

    private static final String ROMIO = "+romio";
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
        return impl.toLowerCase(Locale.ROOT).endsWith(ROMIO);
    }

    /** Whether Open MPI is to be reached through its Java bindings. */
    public boolean wantsJavaBindings() {
        return JAVA_BINDINGS.matcher(impl).find();
    }

    private String library() {
        return JAVA_BINDINGS
                .matcher(wantsRomio() ? impl.substring(0, impl.length() - ROMIO.length()) : impl)
                .replaceFirst("$1");
    }

    public Optional<Vendor> vendor() {
        return Vendor.named(library().replaceFirst("@.*", ""));
    }

    public Optional<String> version() {
        return impl.contains("@") ? Optional.of(library().substring(library().indexOf('@') + 1)) : Optional.empty();
    }

    /** Whether the name says which library is meant, so that it needs no compiler. */
    public boolean isKnown() {
        return isBuiltIn()
                || impl.equals(OTHER)
                || (vendor().filter(vendor -> vendor == Vendor.OMPI || !wantsRomio())
                                .isPresent()
                        && version().map(v -> VERSION.matcher(v).matches()).orElse(true));
    }
}
