package org.mpiconform.adapters;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mpiconform.adapters.library.Toolchain;
import org.mpiconform.adapters.library.Vendor;

/**
 * A library as the user asked for it.
 *
 * @param name as given to {@code --impl}
 * @param compiler the wrapper of the user's own build; empty to find the library by its name
 *
 * @param settings environment variables for the probe's ranks
 * @param ioFolder where the scratch files of cases go; empty for the temporary folder
 */
public record TargetRequest(
        String name,
        List<String> compiler,
        Toolchain fortran,
        Map<String, String> settings,
        Optional<Path> ioFolder,
        Optional<Path> mpiJar) {
    public static final String BUILT_IN = "java";

    /** The name of an installed library that is of no known vendor. */
    public static final String OTHER = "mpi";

    private static final String ROMIO = "+romio";
    private static final Pattern JAVA_BINDINGS = Pattern.compile("(?i)^(ompi|openmpi)-java(?=$|[@+])");
    private static final Pattern VERSION = Pattern.compile("[0-9][0-9A-Za-z.]{0,30}");

    public static TargetRequest named(String name) {
        return new TargetRequest(name, List.of(), Toolchain.OWN, Map.of(), Optional.empty(), Optional.empty());
    }

    public boolean isBuiltIn() {
        return compiler.isEmpty() && name.equalsIgnoreCase(BUILT_IN);
    }

    /** Whether Open MPI is to run on its other I/O layer. */
    public boolean wantsRomio() {
        return name.toLowerCase(Locale.ROOT).endsWith(ROMIO);
    }

    /** Whether Open MPI is to be reached through its Java bindings. */
    public boolean wantsJavaBindings() {
        return JAVA_BINDINGS.matcher(name).find();
    }

    private String library() {
        return JAVA_BINDINGS
                .matcher(wantsRomio() ? name.substring(0, name.length() - ROMIO.length()) : name)
                .replaceFirst("$1");
    }

    public Optional<Vendor> vendor() {
        return Vendor.named(library().replaceFirst("@.*", ""));
    }

    public Optional<String> version() {
        return name.contains("@") ? Optional.of(library().substring(library().indexOf('@') + 1)) : Optional.empty();
    }

    /** Whether the name says which library is meant, so that it needs no compiler. */
    public boolean isKnown() {
        return isBuiltIn()
                || name.equals(OTHER)
                || (vendor().filter(vendor -> vendor == Vendor.OMPI || !wantsRomio())
                                .isPresent()
                        && version().map(v -> VERSION.matcher(v).matches()).orElse(true));
    }
}
