package org.mpiconform.adapters.library;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The libraries that are known by name. What is known about them concerns finding and starting them, never verdicts. A
 * library comes before the one from which it descends, whose macros and name it may also have.
 */
public enum Vendor {
    SPECTRUM("spectrum", "IBM Spectrum MPI", "Spectrum MPI", "", "", ""),
    OMPI("ompi", "Open MPI", "Open MPI|OpenRTE", "OPEN_MPI", "openmpi", "5.0.11"),
    IMPI("impi", "Intel MPI", "Intel(\\(R\\))? MPI", "I_MPI_VERSION", "impi_rt", "2021.17"),
    CRAY("cray", "Cray MPICH", "(?i)Cray MPICH", "CRAY_MPICH_VERSION", "", ""),
    MVAPICH("mvapich", "MVAPICH", "MVAPICH", "MVAPICH2?_VERSION|MVP_VERSION", "mvapich", "4.1"),
    MPICH("mpich", "MPICH", "MPICH|HYDRA", "MPICH_VERSION", "mpich", "5.0.2");

    private final String word;
    private final String title;
    private final Pattern description;
    private final String macro;
    private final String condaPackage;
    private final String usualVersion;

    Vendor(String word, String title, String description, String macro, String condaPackage, String usualVersion) {
        this.word = word;
        this.title = title;
        this.description = Pattern.compile(description);
        this.macro = macro;
        this.condaPackage = condaPackage;
        this.usualVersion = usualVersion;
    }

    private static Optional<Vendor> first(Predicate<Vendor> test) {
        return Arrays.stream(values()).filter(test).findFirst();
    }

    public static Optional<Vendor> named(String name) {
        return first(
                v -> v.word.equalsIgnoreCase(name) || (v.isOnCondaForge() && v.condaPackage.equalsIgnoreCase(name)));
    }

    /** By what a library or one of its programs says of itself. */
    public static Optional<Vendor> describedBy(String text) {
        return first(v -> v.description.matcher(text).find());
    }

    /** Tells a library by the macros of its {@code mpi.h}. Some have only those of their ancestor. */
    static Optional<Vendor> of(String macros) {
        return first(v -> Pattern.compile("(?m)^#define (?:" + v.macro + ") ")
                .matcher(macros)
                .find());
    }

    public String word() {
        return word;
    }

    String title() {
        return title;
    }

    /** Whether it is Open MPI or descends from it; all others descend from MPICH. */
    public boolean isOpenMpi() {
        return this == OMPI || this == SPECTRUM;
    }

    public boolean isOnCondaForge() {
        return !condaPackage.isEmpty();
    }

    public static List<Vendor> onCondaForge() {
        return Arrays.stream(values()).filter(Vendor::isOnCondaForge).toList();
    }

    String condaPackage() {
        return condaPackage;
    }

    /** The version from conda-forge that stands in when the library is not installed. */
    String usualVersion() {
        return usualVersion;
    }

    /** That of the launcher and that of the header, or none. */
    public List<String> debianPackages() {
        return switch (this) {
            case OMPI -> List.of("openmpi-bin", "libopenmpi-dev");
            case MPICH -> List.of("mpich", "libmpich-dev");
            default -> List.of();
        };
    }

    /** How to get the library. */
    public String remedy() {
        if (!isOnCondaForge()) {
            return "load its module, or name its compiler wrapper with --mpicc";
        }
        String others = "name a version from conda-forge (--impl=" + word
                + "@VERSION), or give your own build with --prefix DIR";
        return debianPackages().isEmpty()
                ? others
                : "on Debian or Ubuntu run 'sudo apt-get install " + String.join(" ", debianPackages())
                        + " gfortran'; or " + others;
    }

    /** The launcher's options for a local run. */
    List<String> launchOptions() {
        if (isOpenMpi()) {
            return List.of("--allow-run-as-root", "--oversubscribe", "--bind-to", "none");
        }
        return this == IMPI ? List.of("-localhost", "127.0.0.1") : List.of();
    }
}
