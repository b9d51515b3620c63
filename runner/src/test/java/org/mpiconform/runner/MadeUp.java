package org.mpiconform.runner;

import java.util.List;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Diagnosis;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Judgement;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Verdict;

/** Findings that are named by their id, and fail in the last step of their case. */
public final class MadeUp {
    public static final Outcome CRASH = new Outcome.Failed(Outcome.How.CRASH, "SIGSEGV", "MPI_Something");
    public static final Outcome WRONG = new Outcome.Returned(List.of(Value.of(99)));

    private MadeUp() {}

    public static Case subject(String... lines) {
        return CaseParser.parse("test", "case test\n" + String.join("\n", lines))
                .get(0);
    }

    public static Finding finding(String id, Outcome seen, String... lines) {
        Case subject = subject(lines);
        List<Step> steps = subject.program().steps();
        Step last = steps.get(steps.size() - 2);
        Observation shown = new Observation(
                last,
                0,
                seen instanceof Outcome.Failed ? Observation.WHOLE : 0,
                seen,
                Judgement.of(Verdict.VIOLATION, List.of(last.call().clause()), ""));
        return new Finding(
                id,
                id,
                Finding.Confirmation.YES,
                Finding.Blame.LIBRARY,
                new CaseResult(subject, List.of(shown), ""),
                shown,
                List.of(id),
                List.of(),
                "",
                Recurrence.ALWAYS,
                Diagnosis.NONE);
    }
}
