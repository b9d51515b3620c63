package org.mpiconform.adapters;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mpiconform.adapters.library.Vendor;

/**
 * A library as the user asked for it.
 *
 * @param name as given to {@code --impl}
 * @param compiler the wrapper of the user's own build; empty to find the library by its name
 * @param fortran the Fortran compiler; empty for the library's own wrapper
 * @param settings environment variables for the probe's ranks
 */
public record TargetRequest(String name, List<String> compiler, List<String> fortran, Map<String, String> settings) {
    public static final String BUILT_IN = "java";

    /** The name of an installed library that is of no known vendor. */
    public static final String OTHER = "mpi";

    private static final Pattern VERSION = Pattern.compile("[0-9][0-9A-Za-z.]{0,30}");

    public static TargetRequest named(String name) {
        return new TargetRequest(name, List.of(), List.of(), Map.of());
    }

    public boolean isBuiltIn() {
        return compiler.isEmpty() && name.equalsIgnoreCase(BUILT_IN);
    }

    public Optional<Vendor> vendor() {
        return Vendor.named(name.replaceFirst("@.*", ""));
    }

    public Optional<String> version() {
        return name.contains("@") ? Optional.of(name.substring(name.indexOf('@') + 1)) : Optional.empty();
    }

    /** Whether the name says which library is meant, so that it needs no compiler. */
    public boolean isKnown() {
        return isBuiltIn()
                || name.equals(OTHER)
                || (vendor().isPresent()
                        && version().map(v -> VERSION.matcher(v).matches()).orElse(true));
    }
}
