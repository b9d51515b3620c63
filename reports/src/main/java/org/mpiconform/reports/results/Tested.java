package org.mpiconform.reports.results;

import java.util.Map;
import java.util.stream.Collectors;
import org.mpiconform.model.Model;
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
