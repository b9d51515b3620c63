package org.mpiconform.runner.check;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.recorded.RecordedSite;
import org.mpiconform.results.recorded.RecordedTarget;

/** Turns a recording into cases, and the results of these into an outcome for each call site. */
public final class Check {
    public static final String CASE_FILE = "recorded.mpic";

    /** Starts that file. */
    public static final String HEADING =
            "# Written by mpi-conform check: the distinct operations of a program, as cases.";

    private final Verdicts verdicts = new Verdicts();
    private final Cases cases;

    /** {@code model} is that of the library on which the cases will run. */
    public Check(Recording recording, Model model) {
        Terms terms = new Terms(model);
        FileCalls files = new FileCalls(terms);
        LocalCalls local = new LocalCalls(terms, files);
        WindowCalls windows = new WindowCalls(terms);
        cases = new Cases(model, terms, verdicts);
        for (Job job : recording.jobs()) {
            for (Rank rank : job.ranks().values()) {
                rank.overflowing.forEach(site -> verdicts.add(
                        List.of(site),
                        Verdicts.Verdict.notJudged(
                                "it makes more distinct operations than are recorded of one site", "")));
                rank.ops.values().forEach(this::requireCommitted);
                rank.ops.values().stream()
                        .filter(op -> !MessageCalls.include(op) && !CollectiveCalls.include(op))
                        .forEach(op -> cases.attempt(
                                List.of(op),
                                () -> cases.add(
                                        op.call.usesFile()
                                                ? files.of(List.of(op))
                                                : op.call.usesWindow() ? windows.of(op, job) : local.of(op))));
            }
            new MessageCalls(terms, cases, job).add();
            new CollectiveCalls(terms, files, cases).add(job);
        }
    }

    private void requireCommitted(Op op) {
        op.uncommitted()
                .ifPresent(parameter -> verdicts.add(
                        List.of(op.site),
                        new Verdicts.Verdict(
                                RecordedSite.Outcome.PROGRAM_ERROR,
                                "its " + parameter + " has not been committed",
                                Clause.COMMIT.id(),
                                List.of(),
                                "",
                                "")));
    }

    /** The case file, which also has those that break a rule. */
    public String text() {
        return cases.all().stream()
                .map(each -> each.subject().text())
                .collect(Collectors.joining("\n", HEADING + "\n\n", ""));
    }

    public List<Case> toRun() {
        return cases.all().stream()
                .filter(each -> !isErroneous(each))
                .map(Cases.Planned::subject)
                .toList();
    }

    private static boolean isErroneous(Cases.Planned planned) {
        return planned.traces().stream().allMatch(trace -> trace.stops(Stop.Why.ERRONEOUS));
    }

    /** {@code results} are those of {@link #toRun}. */
    public List<RecordedSite> sites(RecordedTarget results) {
        Map<String, SortedSet<String>> findings = results.findingsByCase();
        for (Cases.Planned planned : cases.all()) {
            String id = planned.subject().id();
            for (Operation operation : planned.operations()) {
                Verdicts.Verdict verdict = isErroneous(planned)
                        ? CaseOutcome.ofErroneous(planned)
                        : new CaseOutcome(
                                        planned,
                                        operation,
                                        results,
                                        findings.getOrDefault(id, Collections.emptySortedSet()))
                                .verdict();
                // A case commits its types, so its pass does not speak for a call that lacks the commit.
                verdicts.add(
                        Cases.sitesOf(operation.ops().stream()
                                .filter(op -> verdict.outcome() != RecordedSite.Outcome.CLEAN
                                        || op.uncommitted().isEmpty())
                                .toList()),
                        verdict);
            }
        }
        return verdicts.recorded(results.name());
    }
}
