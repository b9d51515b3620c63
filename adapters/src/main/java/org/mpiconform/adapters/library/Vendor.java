package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.mpiconform.adapters.host.Host;

/** The libraries that are known by name. What is known about them concerns finding and starting them, never verdicts. */
public enum Vendor {
    OMPI(
            "ompi",
            "Open MPI",
            "OPEN_MPI",
            "openmpi",
            "5.0.11",
            "sudo apt-get install openmpi-bin libopenmpi-dev gfortran"),
    /** Before MPICH, whose macros it also defines. */
    MVAPICH("mvapich", "MVAPICH", "MVAPICH2?_VERSION", "mvapich", "4.1", ""),
    MPICH("mpich", "MPICH", "MPICH_VERSION", "mpich", "5.0.2", "sudo apt-get install mpich libmpich-dev gfortran");

    private final String word;
    private final String title;
    private final Pattern macro;
    private final String condaPackage;
    private final String usualVersion;
    private final String installCommand;

    Vendor(String word, String title, String macro, String condaPackage, String usualVersion, String installCommand) {
        this.word = word;
        this.title = title;
        this.macro = Pattern.compile("^#define " + macro + " ", Pattern.MULTILINE);
        this.condaPackage = condaPackage;
        this.usualVersion = usualVersion;
        this.installCommand = installCommand;
    }

    public static Optional<Vendor> named(String name) {
        return Arrays.stream(values())
                .filter(v -> v.word.equalsIgnoreCase(name) || v.condaPackage.equalsIgnoreCase(name))
                .findFirst();
    }

    /** Tells a library by the macros of its {@code mpi.h}. */
    static Optional<Vendor> of(String macros) {
        return Arrays.stream(values())
                .filter(v -> v.macro.matcher(macros).find())
                .findFirst();
    }

    public String word() {
        return word;
    }

    String title() {
        return title;
    }

    String condaPackage() {
        return condaPackage;
    }

    /** The version from conda-forge that stands in when the library is not installed. */
    String usualVersion() {
        return usualVersion;
    }

    /** Whether this library can have the header of that one. From version 4, MVAPICH has that of MPICH. */
    boolean mayLookLike(Vendor other) {
        return this == other || (this == MVAPICH && other == MPICH);
    }

    /** How to get the library. */
    public String remedy() {
        String others = "name a version from conda-forge (--impl=" + word
                + "@VERSION), or give your own build with --prefix DIR";
        return installCommand.isEmpty() ? others : "on Debian or Ubuntu run '" + installCommand + "'; or " + others;
    }

    /** The launcher's options for a local run. */
    List<String> launchOptions() {
        return this == OMPI ? List.of("--allow-run-as-root", "--oversubscribe", "--bind-to", "none") : List.of();
    }

    /** Settings that keep a local run on shared memory and loopback, and its files in the scratch folder. */
    static Map<String, String> localSettings(Optional<Vendor> vendor, String macros, Host host) {
        String loopback = host.disk().exists(Path.of("/proc/self")) ? "lo" : "lo0";
        Map<String, String> settings =
                new TreeMap<>(Map.of("UCX_TLS", "self,sm", "FI_TCP_IFACE", loopback, "FI_SOCKETS_IFACE", loopback));
        // Shared memory needs no devices, and the search for them is half of a launch.
        settings.put("HWLOC_COMPONENTS", "-pci,-linuxio");
        // The plugins for those devices load some twenty libraries, which every fork would have to map too.
        settings.put("HWLOC_PLUGINS_PATH", "/dev/null");
        if (vendor.equals(Optional.of(OMPI))) {
            String shared = Pattern.compile("#define OMPI_MAJOR_VERSION [1-4]\\b")
                            .matcher(macros)
                            .find()
                    ? "vader"
                    : "sm";
            settings.putAll(Map.of(
                    "OMPI_MCA_pml",
                    "ob1",
                    "OMPI_MCA_btl",
                    "self," + shared,
                    "OMPI_MCA_btl_" + shared + "_backing_directory",
                    host.scratch().toString(),
                    "OMPI_MCA_plm_rsh_agent",
                    "false",
                    "OMPI_MCA_oob_tcp_if_include",
                    loopback,
                    "OMPI_MCA_mpi_yield_when_idle",
                    "1"));
        } else if (vendor.isPresent()) {
            settings.putAll(Map.of("HYDRA_LAUNCHER", "fork", "HYDRA_IFACE", loopback));
        }
        return settings;
    }
}
