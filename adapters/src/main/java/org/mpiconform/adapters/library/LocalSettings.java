package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.mpiconform.adapters.host.Host;

/** Defaults that keep a local run on shared memory and loopback, and its files in the scratch folder. */
final class LocalSettings {
    private LocalSettings() {}

    /** {@code parameters} are those of an Open MPI that could be asked. */
    static Map<String, String> of(Installation library, Host host, Optional<McaParameters> parameters) {
        String loopback = host.disk().exists(Path.of("/proc/self")) ? "lo" : "lo0";
        Map<String, String> settings =
                new TreeMap<>(Map.of("UCX_TLS", "self,sm", "FI_TCP_IFACE", loopback, "FI_SOCKETS_IFACE", loopback));
        // Shared memory needs no devices, and the search for them is half of a launch.
        settings.put("HWLOC_COMPONENTS", "-pci,-linuxio");
        // The plugins for those devices load some twenty libraries, which every fork would have to map too.
        settings.put("HWLOC_PLUGINS_PATH", "/dev/null");
        if (library.isOpenMpi()) {
            forOpenMpi(library, host, parameters, loopback)
                    .forEach((name, value) -> settings.put(McaParameters.PREFIX + name, value));
        } else if (library.vendor().equals(Optional.of(Vendor.IMPI))) {
            settings.putAll(Map.of(
                    "I_MPI_FABRICS", "shm",
                    "I_MPI_HYDRA_BOOTSTRAP", "fork",
                    "I_MPI_HYDRA_IFACE", loopback,
                    "I_MPI_PIN", "0"));
        } else if (library.vendor().isPresent()) {
            settings.putAll(Map.of("HYDRA_LAUNCHER", "fork", "HYDRA_IFACE", loopback));
        }
        return settings;
    }

    /** The environment outranks parameter files, so there is no default for what they set. */
    private static Map<String, String> forOpenMpi(
            Installation library, Host host, Optional<McaParameters> parameters, String loopback) {
        String shared = library.vendor().equals(Optional.of(Vendor.SPECTRUM))
                        || library.version().matches("[1-4]\\..*")
                ? "vader"
                : "sm";
        Map<String, String> defaults = new TreeMap<>(Map.of(
                "btl_" + shared + "_backing_directory",
                host.scratch().toString(),
                "plm_rsh_agent",
                "false",
                "mpi_yield_when_idle",
                "1"));
        Map<String, String> chosen = parameters.map(McaParameters::chosen).orElse(Map.of());
        for (String sockets : List.of("oob_tcp", "btl_tcp")) {
            // Open MPI refuses to have both lists.
            if (!chosen.containsKey(sockets + "_if_exclude")) {
                defaults.put(sockets + "_if_include", loopback);
            }
        }
        defaults.keySet().removeAll(chosen.keySet());
        if (parameters.isPresent() && leavesSharedMemory(chosen.getOrDefault("btl", ""))) {
            defaults.put("btl", "self," + shared);
        }
        return defaults;
    }

    /** Whether a list of components only excludes others. On one node, Open MPI then prefers shared memory by itself. */
    private static boolean leavesSharedMemory(String components) {
        return components.isEmpty()
                || (components.startsWith("^")
                        && Collections.disjoint(
                                Arrays.asList(components.split("[\\^,\\s]+")), List.of("self", "vader", "sm")));
    }
}
