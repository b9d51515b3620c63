package org.mpiconform.adapters.library;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Which settings go into the results. People publish those, so the values of secrets stay out. */
public final class Variables {
    /** A bundle's scripts have the same two patterns. */
    private static final Pattern OF_MPI = Pattern.compile(
            "(OMPI|OPAL|PMIX_MCA|PRTE_MCA|MPICH|MPIR|HYDRA|MV2|MVP|I_MPI|ROMIO|UCX|UCC|HCOLL|FI|PSM[23]?|HWLOC)_.*"
                    + "|LD_PRELOAD|LD_LIBRARY_PATH");

    private static final Pattern SECRET = Pattern.compile(
            "(?i)(?<![a-z])(keys?|auth|pass|uuid)(?![a-z])|token|secret|passw|credential|cookie|apikey|precondition_transports");

    private static final String HIDDEN = "(hidden)";

    private Variables() {}

    /** Those that an MPI library, its transports or the loader read. */
    static Map<String, String> ofMpi(Map<String, String> environment) {
        Map<String, String> read = new TreeMap<>(environment);
        read.keySet().removeIf(OF_MPI.asMatchPredicate().negate());
        return read;
    }

    /** The value as it may be recorded. A value can itself be a list of settings. */
    public static String shown(String name, String value) {
        String names = name + " " + value.substring(0, value.lastIndexOf('=') + 1);
        return SECRET.matcher(names).find() ? HIDDEN : value;
    }
}
