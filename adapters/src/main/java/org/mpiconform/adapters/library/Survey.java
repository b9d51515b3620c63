package org.mpiconform.adapters.library;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a launch of {@code probe hints} printed: which of its parts the library chose, and where the ranks ran. */
record Survey(String printed) {
    /** Have Open MPI say what it chooses. */
    static final Map<String, String> SETTINGS = new TreeMap<>(Map.of(
            "OMPI_MCA_io_base_verbose", "10",
            "OMPI_MCA_pml_base_verbose", "10",
            "OMPI_MCA_mtl_base_verbose", "10",
            "OMPI_MCA_mpi_show_mca_params", "file,enviro"));

    private Stream<String> all(String pattern) {
        return Pattern.compile(pattern).matcher(printed).results().map(match -> match.group(1));
    }

    private Optional<String> first(String pattern) {
        return all(pattern).findFirst();
    }

    /** The probe's complaint about a library that the loader passed over. */
    Optional<String> ignoredPreload() {
        return first("probe: (LD_PRELOAD names .*)");
    }

    /** A letter for the node of each rank; empty if they did not start. */
    String placement() {
        return first("placement: <([a-z]+)>").orElse("");
    }

    /** Zero if no rank started. */
    long nodes() {
        return placement().chars().distinct().count();
    }

    String ioLayer() {
        if (!printed.contains("hints:")) {
            return "none";
        }
        return first("Selected io module ([a-z]+)")
                .or(() -> first("hints:.* (romio)_"))
                .orElse("other");
    }

    /** Open MPI's layer for messages. */
    Optional<String> pml() {
        return first("selected (\\w+) best priority");
    }

    /** Open MPI's layer for messages and what lies under it, or the device of MPICH and its relatives. */
    Optional<String> transport() {
        return pml().map(pml -> pml + under(pml).map(parts -> "/" + parts).orElse(""))
                .or(() -> first("Device\\s*:\\s*(\\S+)"));
    }

    private Optional<String> under(String pml) {
        return switch (pml) {
            case "ob1" -> first("] btl=([\\w,]+) \\(").map(list -> list.replaceAll("^self,|,self\\b", ""));
            case "cm" -> first("mtl\\) Selected component \\[(\\w+)]");
            default -> Optional.empty();
        };
    }

    /** The parameters that a rank has read from files, which a launcher may have named. */
    Map<String, String> parametersFromFiles() {
        Map<String, String> parameters = new TreeMap<>();
        Pattern.compile("] (\\w+)=(.*) \\(file \\(")
                .matcher(printed)
                .results()
                .forEach(match -> parameters.put(match.group(1), match.group(2)));
        return parameters;
    }
}
