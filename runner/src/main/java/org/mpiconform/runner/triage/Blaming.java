package org.mpiconform.runner.triage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.mpiconform.adapters.Layer;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Statement;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Verdict;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;
import org.mpiconform.runner.judge.Judged;

/**
 * Where a binding or the user's Fortran toolchain stands between a case and the library, the library is blamed only for
 * what also fails without it.
 */
public final class Blaming {
    private static final int CLASHES_SHOWN = 2;
    private static final Map<Clause, String> SENTINELS =
            Map.of(Clause.FORTRAN_BOTTOM, "bottom", Clause.IN_PLACE, "in_place", Clause.STATUS_IGNORE, "status_ignore");

    private Blaming() {}

    /** {@code warn} is told of each finding whose blame could not be tested. It stays with the library. */
    public static List<Finding> of(List<Finding> findings, Bench bench, Consumer<String> warn) {
        Optional<Layer> layer = bench.layer();
        if (layer.isEmpty() || findings.isEmpty()) {
            return findings;
        }
        try (Bench without = bench.on(layer.get().without().get())) {
            return findings.stream()
                    .map(finding -> assign(finding, layer.get(), without, warn))
                    .toList();
        }
    }

    /** Only a call that was made without the layer, and came out right, clears the library; or symbols that are seen to clash. */
    private static Finding assign(Finding finding, Layer layer, Bench without, Consumer<String> warn) {
        if (layer.kind() == Layer.Kind.TOOLCHAIN && !Features.involveFortran(finding.smallest())) {
            return finding;
        }
        Case plain = inC(finding.smallest());
        List<Case> sequence = new ArrayList<>();
        finding.recurrence()
                .after()
                .forEach(earlier -> sequence.addAll(Collections.nCopies(
                        earlier.times(), inC(earlier.subject().parse("earlier")))));
        sequence.addAll(Collections.nCopies(Math.max(1, finding.recurrence().runs()), plain));
        List<Trial> trials = without.launched(sequence, without.patientLimit());
        Judged retry = trials.get(trials.size() - 1).judged();
        if (failsAlike(finding, retry)) {
            return finding;
        }
        List<Observation> retried = retry.result().observations().stream()
                .filter(each -> each.step().path().equals(finding.shown().step().path()))
                .toList();
        boolean made = finding.shown().step().call() == Call.END
                ? retry.result().verdict() == Verdict.PASS
                : !retried.isEmpty();
        boolean cleared = made
                && retry.result().trouble().isEmpty()
                && retried.stream().allMatch(each -> each.seen() instanceof Outcome.Returned);
        if (cleared || !clashes(finding, layer).isEmpty()) {
            return blamed(finding, layer);
        }
        warn.accept(finding.id() + " is laid to the library, but could not be tried "
                + (layer.kind() == Layer.Kind.TOOLCHAIN ? "with the library's own Fortran compiler" : "in C")
                + (retry.result().reason().isEmpty()
                        ? ""
                        : ": " + retry.result().reason()));
        return finding;
    }

    private static Case inC(Case smallest) {
        List<Statement> statements = smallest.statements().stream()
                .map(each -> each.call().binding() == Binding.JAVA
                        ? new Statement(each.name(), each.call().in(Binding.C), each.stated(), each.place())
                        : each)
                .toList();
        return new Case(smallest.id(), "", List.of(), smallest.ranks(), false, statements, smallest.place());
    }

    private static boolean failsAlike(Finding finding, Judged retry) {
        Symptom symptom = Symptom.of(finding.shown());
        // A fault that kills a process is reported in other words through a JVM than in C.
        return retry.violations().stream()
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
                finding.settings(),
                finding.printed(),
                finding.recurrence(),
                finding.diagnosis());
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
