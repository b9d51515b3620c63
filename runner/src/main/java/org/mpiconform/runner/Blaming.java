package org.mpiconform.runner;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mpiconform.adapters.Layer;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Statement;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.reports.results.Finding;

/**
 * Where a binding or the user's Fortran toolchain stands between a case and the library, the library is blamed only for
 * what also fails without it.
 */
final class Blaming {
    private static final int CLASHES_SHOWN = 2;
    private static final Map<Clause, String> SENTINELS =
            Map.of(Clause.FORTRAN_BOTTOM, "bottom", Clause.IN_PLACE, "in_place", Clause.STATUS_IGNORE, "status_ignore");

    private Blaming() {}

    static List<Finding> of(List<Finding> findings, Bench bench) {
        Optional<Layer> layer = bench.layer();
        if (layer.isEmpty() || findings.isEmpty()) {
            return findings;
        }
        try (Bench without = bench.on(layer.get().without().get())) {
            return findings.stream()
                    .map(finding ->
                            isTheLibrarys(finding, layer.get(), without) ? finding : blamed(finding, layer.get()))
                    .toList();
        }
    }

    private static boolean isTheLibrarys(Finding finding, Layer layer, Bench without) {
        Case smallest = finding.smallest();
        if (layer.kind() == Layer.Kind.TOOLCHAIN && !Features.involveFortran(smallest)) {
            return true;
        }
        List<Statement> statements = smallest.statements().stream()
                .map(each -> each.call().binding() == Binding.JAVA
                        ? new Statement(each.name(), each.call().in(Binding.C), each.stated(), each.place())
                        : each)
                .toList();
        Case plain = new Case(smallest.id(), "", List.of(), smallest.ranks(), false, statements, smallest.place());
        Symptom symptom = Symptom.of(finding.shown());
        // A fault that kills a process is reported in other words through a JVM than in C.
        return without.launched(plain, without.limit()).judged().violations().stream()
                .anyMatch(violation -> Symptom.of(violation).equals(symptom)
                        || (violation
                                        .step()
                                        .path()
                                        .equals(finding.shown().step().path())
                                && violation.failure().isPresent()
                                && finding.shown().failure().isPresent()));
    }

    private static Finding blamed(Finding finding, Layer layer) {
        boolean toolchain = layer.kind() == Layer.Kind.TOOLCHAIN;
        return new Finding(
                finding.id(),
                finding.summary()
                        + (toolchain
                                ? "; the Fortran compiler or its flags do not match the library's"
                                        + clashes(finding, layer)
                                : "; in C the library gets it right"),
                finding.confirmed(),
                toolchain ? Finding.Blame.TOOLCHAIN : Finding.Blame.BINDING,
                finding.trial(),
                finding.shown(),
                finding.cases(),
                finding.printed());
    }

    /** The clash of the constant that went unrecognised. A library may keep several in one block with a name of its own. */
    private static String clashes(Finding finding, Layer layer) {
        String word = SENTINELS.get(finding.clause());
        if (word == null || layer.clashes().isEmpty()) {
            return "";
        }
        List<String> named =
                layer.clashes().stream().filter(clash -> clash.contains(word)).toList();
        return (named.isEmpty() ? layer.clashes() : named)
                .stream().limit(CLASHES_SHOWN).collect(Collectors.joining("; ", ": ", ""));
    }
}
