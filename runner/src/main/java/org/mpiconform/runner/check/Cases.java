package org.mpiconform.runner.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.recorded.RecordedSite;

/** The distinct cases of a program, each with the operations that it stands for. The model settles some without a run. */
final class Cases {
    /** A case file may have 16 MiB. */
    private static final int MAX_TEXT = 15 << 20;

    /** A case that is to be run, or that breaks a rule. */
    record Planned(Case subject, List<Trace> traces, List<Operation> operations) {}

    private final Model model;
    private final Terms terms;
    private final Verdicts verdicts;
    private final Map<Sketch, Planned> planned = new LinkedHashMap<>();
    private final Map<Sketch, List<Trace>> traces = new HashMap<>();
    private long characters;

    Cases(Model model, Terms terms, Verdicts verdicts) {
        this.model = model;
        this.terms = terms;
        this.verdicts = verdicts;
    }

    Collection<Planned> all() {
        return planned.values();
    }

    static List<Site> sitesOf(List<Op> ops) {
        return ops.stream().map(op -> op.site).toList();
    }

    void notJudged(List<Op> ops, String reason) {
        verdicts.add(sitesOf(ops), Verdicts.Verdict.notJudged(reason, ""));
    }

    /** Does some work for calls, which are not judged if it cannot be done. */
    void attempt(List<Op> ops, Runnable work) {
        try {
            work.run();
        } catch (NotJudged e) {
            notJudged(ops, e.reason());
        }
    }

    /** A case goes through its text, so that it is one which a file can hold. */
    private static Case parsed(Case written) {
        try {
            return CaseParser.parse(Check.CASE_FILE, written.text()).get(0);
        } catch (BadInput e) {
            throw new NotJudged(
                    "no case can say it: " + String.valueOf(e.getMessage()).replaceFirst("^\\S+: ", ""));
        }
    }

    private List<Trace> tracesOf(Sketch sketch) {
        return traces.computeIfAbsent(
                sketch, key -> model.expect(parsed(sketch.toCase("candidate")).program()));
    }

    private static boolean allStop(List<Trace> traces, Stop.Why why) {
        return traces.stream().allMatch(trace -> trace.stops(why));
    }

    boolean isErroneous(Sketch sketch) {
        return allStop(tracesOf(sketch), Stop.Why.ERRONEOUS);
    }

    /** Throws {@link NotJudged} if there can be no case for it. */
    void add(Operation given) {
        Operation operation = fitted(given);
        List<Trace> expected = tracesOf(operation.sketch());
        if (allStop(expected, Stop.Why.ERRONEOUS)) {
            Stop stop = expected.get(0).stop().orElseThrow();
            // Whether a null type may go with a count of zero is not settled, and libraries take it.
            if (stop.clauses().contains(Clause.PREDEFINED) || !isCertain(operation, stop)) {
                throw new NotJudged(operation.note().isEmpty() ? stop.reason() : operation.note());
            }
        }
        Planned known = planned.get(operation.sketch());
        if (known == null) {
            known = new Planned(named(operation), expected, new ArrayList<>());
            planned.put(operation.sketch(), known);
        }
        known.operations.add(operation);
    }

    /** A receive into entries that overlap is wrong whatever is sent to it. */
    private boolean isCertain(Operation operation, Stop stop) {
        return operation.fidelity() == Operation.Fidelity.EXACT
                || (stop.clauses().contains(Clause.OVERLAP)
                        && operation.ops().stream().allMatch(op -> op.has("source") && !op.has("dest"))
                        && operation.sketch().statements().stream().noneMatch(terms::isAltered));
    }

    /** The operation, or a smaller one like it if it is beyond the limits of a run. */
    private Operation fitted(Operation given) {
        Operation operation = given.sketch().statements().stream().anyMatch(terms::isAltered)
                ? given.atMost(
                        Operation.Fidelity.LIKE,
                        RecordedSite.SCALED + ": its type has its blocks nearer together, or fewer of them")
                : given;
        if (operation.ops().stream()
                .anyMatch(op ->
                        op.find("op").filter(name -> name.endsWith("COMMUTING")).isPresent())) {
            operation = operation.atMost(operation.fidelity(), "an operation of ours stands for the program's");
        }
        List<Trace> expected = tracesOf(operation.sketch());
        if (!allStop(expected, Stop.Why.UNSUPPORTED)) {
            return operation;
        }
        Operation whole = operation;
        return Scaling.of(operation.sketch())
                .filter(smaller -> tracesOf(smaller).get(0).stop().isEmpty())
                .findFirst()
                .map(smaller -> whole.with(smaller)
                        .atMost(Operation.Fidelity.LIKE, RecordedSite.SCALED + " to the data that a case may move"))
                .orElse(whole);
    }

    private Case named(Operation operation) {
        Site site = operation.ops().get(0).site;
        String id = site.place().replaceAll("[^A-Za-z0-9_.+]+", "-").replaceFirst("^[^A-Za-z0-9]*", "site/");
        Case plain = operation
                .sketch()
                .toCase(id.substring(0, Math.min(id.length(), Byte.MAX_VALUE)) + "/" + (planned.size() + 1));
        String title = sitesOf(operation.ops()).stream()
                        .distinct()
                        .limit(2)
                        .map(Site::described)
                        .collect(Collectors.joining(" and "))
                + (operation.note().isEmpty() ? "" : "; " + operation.note());
        Case subject = parsed(new Case(
                plain.id(),
                title.replaceAll("[^ -~]|[#\"]|//", "?"),
                List.of(),
                plain.ranks(),
                // A file's cases are held against the reference model when it is loaded.
                allStop(Model.REFERENCE.expect(plain.program()), Stop.Why.ERRONEOUS),
                plain.statements(),
                plain.place()));
        if (characters + subject.text().length() > MAX_TEXT) {
            throw new NotJudged("the cases of the program would fill more than " + (MAX_TEXT >> 20) + " MiB");
        }
        characters += subject.text().length();
        return subject;
    }
}
