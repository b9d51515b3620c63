package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;

/** Takes demands apart. */
final class Demands {
    private Demands() {}

    /** For each index of an array, what any choice demands there; empty unless all have one length. */
    static Optional<List<Demand>> items(Demand demand) {
        List<List<Demand>> arrays = new ArrayList<>();
        for (Demand choice : demand.choices()) {
            if (choice instanceof Demand.Each each) {
                arrays.add(each.items());
            } else if (choice instanceof Demand.Exactly exactly && exactly.value() instanceof Value.Items array) {
                arrays.add(
                        array.items().stream().<Demand>map(Demand.Exactly::new).toList());
            } else {
                return Optional.empty();
            }
        }
        return arrays.stream().map(List::size).distinct().count() != 1
                ? Optional.empty()
                : Optional.of(IntStream.range(0, arrays.get(0).size())
                        .mapToObj(i -> Demand.either(
                                arrays.stream().map(array -> array.get(i)).toList()))
                        .toList());
    }

    static List<Demand.Stretch> stretchesOf(Demand demand) {
        return demand instanceof Demand.Data data ? data.stretches() : List.of();
    }
}
