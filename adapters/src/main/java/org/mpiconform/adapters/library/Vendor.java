package org.mpiconform.adapters.library;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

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

    /** By the name that a library gives itself. */
    public static Optional<Vendor> titled(String library) {
        return Arrays.stream(values()).filter(v -> library.startsWith(v.title)).findFirst();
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
}
