package org.mpiconform.results;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.Model;
import org.mpiconform.model.platform.NodePlacement;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.standard.Edition;

/**
 * A library as it was tested.
 *
 * @param name as given to {@code --impl}
 * @param claimed the version of MPI that the library says it implements
 * @param model by which its answers are judged
 * @param ranAs the edition that decided which calls were made; that of the model, unless they were judged again
 * @param setup how the probe was built and started
 */
public record Tested(
        String name, String library, String claimed, Model model, Edition ranAs, Map<String, String> setup) {
    public Edition edition() {
        return model.edition();
    }

    public Platform platform() {
        return model.platform();
    }

    /** Empty if it was not asked. */
    public Optional<NodePlacement> placement() {
        return Optional.ofNullable(setup.get(NodePlacement.KEY)).flatMap(NodePlacement::parse);
    }

    /** The library with the parts of it that ran, such as {@code MPICH 4.0.2, transport ch4:ucx, I/O layer romio}. */
    public String described() {
        return library + parts();
    }

    /** What {@link #described} adds to the library's name. */
    public String parts() {
        return part("abi", "ABI") + part("processor", "on") + part("transport", "transport") + part("io", "I/O layer");
    }

    private String part(String key, String title) {
        return setup.containsKey(key) ? ", " + title + " " + setup.get(key) : "";
    }

    /** Shell words, each with a space after it, that select the same parts of Open MPI as the user's settings did. */
    public String launchSettings() {
        // The usual layer for messages is what a reader gets without asking.
        return Stream.of("io", "pml")
                .flatMap(name -> Stream.of("env.OMPI_MCA_", "inherited.OMPI_MCA_", "mca.")
                        .flatMap(source -> Stream.ofNullable(setup.get(source + name)))
                        .limit(1)
                        .filter(value -> value.matches("[\\w^,]+") && !value.equals("ob1"))
                        .map(value -> "OMPI_MCA_" + name + "='" + value + "' "))
                .collect(Collectors.joining());
    }

    public Tested judgedBy(Model other) {
        return new Tested(name, library, claimed, other, ranAs, setup);
    }

    /** Such as {@code MPI-5.0 with pair-elements=two}. */
    public String judgedAs() {
        return edition()
                + (model.rulings().isEmpty()
                        ? ""
                        : model.rulings().stream()
                                .sorted()
                                .map(reading -> reading.question().id() + "=" + reading.id())
                                .collect(Collectors.joining(", ", " with ", "")));
    }
}
