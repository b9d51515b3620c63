package org.mpiconform.reports.report;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedTarget;

/** How the cases that rest on one clause fare on one library. A failure counts wherever a pass would have. */
final class ClauseTally {
    /** What a case is to a clause, the gravest first. */
    private enum Fate {
        VIOLATES,
        /** An answer that rests on the clause is wrong or never came, and another clause decides that. */
        FAILS,
        DISPUTED,
        PASSES,
        /** The case fails before it comes to an answer that rests on the clause. */
        NOT_REACHED,
        RECORDED,
        UNSUPPORTED
    }

    private static final BinaryOperator<Fate> GRAVER = BinaryOperator.minBy(Fate::compareTo);

    /** By the word for each form of a call, the clause that its failure breaks. */
    private static final Map<String, String> OF_CALL = Arrays.stream(Call.values())
            .filter(call -> call != Call.END)
            .flatMap(call -> Arrays.stream(Form.values())
                    .map(form -> Map.entry(form.word(call.word()), call.clause().id())))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (one, other) -> one));

    private final Map<Fate, Integer> cases = new EnumMap<>(Fate.class);
    private final SortedSet<String> findings = new TreeSet<>();

    /** By the id of the clause. */
    static Map<String, ClauseTally> of(RecordedTarget target) {
        Map<String, ClauseTally> tallies = new HashMap<>();
        Map<String, SortedSet<String>> findings = target.findingsByCase();
        for (RecordedCase result : target.cases().values()) {
            fates(result, target.tested().model()).forEach((clause, fate) -> {
                ClauseTally tally = tallies.computeIfAbsent(clause, key -> new ClauseTally());
                tally.cases.merge(fate, 1, Integer::sum);
                if (fate == Fate.VIOLATES || fate == Fate.FAILS) {
                    tally.findings.addAll(findings.getOrDefault(result.id(), Collections.emptySortedSet()));
                }
            });
        }
        return tallies;
    }

    private static Map<String, Fate> fates(RecordedCase result, Model model) {
        Map<String, Fate> fates = new HashMap<>();
        for (RecordedObservation observation : result.observations()) {
            List<String> clauses = observation.clauses();
            for (int i = 0; i < clauses.size(); i++) {
                fates.merge(clauses.get(i), fate(observation.verdict(), i == 0), GRAVER);
            }
            String own = OF_CALL.get(observation.call());
            if (own != null && observation.seen() != null) {
                fates.merge(own, fate(observation.verdict(), false), GRAVER);
            }
            if (observation.verdict() == Verdict.VIOLATION
                    && observation.failure().isPresent()) {
                addUnanswered(result, observation, model, fates);
            }
        }
        return fates;
    }

    private static Fate fate(Verdict verdict, boolean deciding) {
        return switch (verdict) {
            case VIOLATION -> deciding ? Fate.VIOLATES : Fate.FAILS;
            case DISPUTED -> Fate.DISPUTED;
            case PASS -> Fate.PASSES;
            case UNSPECIFIED -> Fate.RECORDED;
            case UNSUPPORTED, ERROR -> Fate.UNSUPPORTED;
        };
    }

    /** A call that fails has no outputs and ends its case, so only the model knows the clauses of the answers that are missing. */
    private static void addUnanswered(
            RecordedCase result, RecordedObservation failure, Model model, Map<String, Fate> fates) {
        Program program;
        try {
            program = result.lines().parse("the results").program();
        } catch (BadInput ofAnotherVersion) {
            return;
        }
        List<List<Answer>> answers = model.expect(program).get(0).answers();
        int failed = program.steps().stream().map(Step::path).toList().indexOf(failure.path());
        for (int step = failed; step >= 0 && step < answers.size(); step++) {
            Fate fate = step == failed ? Fate.FAILS : Fate.NOT_REACHED;
            answers.get(step).stream()
                    .flatMap(answer -> answer.outputs().stream())
                    .filter(Allowed::isSpecified)
                    .flatMap(allowed -> allowed.clauses().stream())
                    .forEach(clause -> fates.merge(clause.id(), fate, GRAVER));
        }
    }

    /** The ids of the findings of the cases that fail. */
    Set<String> findings() {
        return findings;
    }

    private int of(Fate fate) {
        return cases.getOrDefault(fate, 0);
    }

    Cell cell() {
        int judged = of(Fate.VIOLATES) + of(Fate.FAILS) + of(Fate.DISPUTED) + of(Fate.PASSES);
        if (of(Fate.VIOLATES) > 0) {
            return Cell.of(
                    Cell.Tone.BAD,
                    of(Fate.VIOLATES) + " of " + judged + (of(Fate.FAILS) > 0 ? ", △ " + of(Fate.FAILS) : ""));
        }
        if (of(Fate.FAILS) > 0) {
            return Cell.of(Cell.Tone.ODD, of(Fate.FAILS) + " of " + judged);
        }
        if (of(Fate.NOT_REACHED) > judged) {
            return Cell.of(
                    Cell.Tone.ODD, of(Fate.NOT_REACHED) + " of " + (of(Fate.NOT_REACHED) + judged) + " fail sooner");
        }
        if (of(Fate.DISPUTED) > 0) {
            return Cell.of(Cell.Tone.OPEN, of(Fate.DISPUTED) + " of " + judged);
        }
        if (judged > 0) {
            return Cell.of(Cell.Tone.GOOD, Integer.toString(judged));
        }
        return Cell.of(Cell.Tone.QUIET, of(Fate.RECORDED) > 0 ? "only recorded" : "unsupported");
    }
}
