package org.mpiconform.runner;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.mpiconform.adapters.protocol.Report;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;
import org.mpiconform.reports.console.Page;
import org.mpiconform.reports.results.CaseResult;
import org.mpiconform.runner.bundle.Attempt;
import org.mpiconform.runner.bundle.Observations;
import org.mpiconform.runner.bundle.Planner;
import org.mpiconform.runner.judge.Judge;
import org.mpiconform.runner.judge.Judged;

/** Judges the cases in one file of observations. */
final class ObservedCases {
    private static final String OTHER_PLATFORM =
            "the bundle planned this case for another platform; make one with 'mpi-conform bundle DIR --like OBSERVATIONS'";

    private final Observations observations;
    private final Model model;
    private final Set<String> warnings;
    private final Map<String, Optional<String>> losses = new HashMap<>();

    ObservedCases(Observations observations, Model model, Set<String> warnings) {
        this.observations = observations;
        this.model = model;
        this.warnings = warnings;
    }

    Judged judge(Observations.Entry entry) {
        Case subject = entry.subject();
        Program program = subject.program();
        for (Rehearsal trial : Rehearsal.neededBy(program)) {
            Optional<String> loss = losses.computeIfAbsent(trial.id(), id -> loss(trial));
            if (loss.isPresent()) {
                return unsupported(subject, trial.step, loss.get());
            }
        }
        Optional<Attempt> attempt = observations.attemptAt(entry);
        if (attempt.isEmpty()) {
            return unfinished(subject);
        }
        Script made = observations.planner().script(program);
        if (!Planner.digest(Planner.requests(made)).equals(entry.digest())) {
            return error(
                    subject,
                    "the bundle was made by mpi-conform " + observations.madeBy()
                            + ", which planned this case differently; judge it with that build");
        }
        // The bundle could not know what the library lacks, and may have made more calls than are judged.
        Script script = model.script(program);
        if (made.length() < script.length()
                || !Planner.requests(new Script(program, script.length(), made.plans()))
                        .equals(Planner.requests(script))) {
            warnings.add("SOME CASES NOT TESTED: " + OTHER_PLATFORM.replace("this case", "them"));
            return unsupported(subject, program.steps().get(0), OTHER_PLATFORM);
        }
        Report report = attempt.get().report(program);
        boolean beyond = made.length() > script.length() && allReturned(program, report.outcomes(), script.length());
        return Judge.judge(model, subject, script, report.outcomes(), beyond ? "" : report.trouble());
    }

    private static boolean allReturned(Program program, Outcomes outcomes, int steps) {
        return IntStream.range(0, steps)
                .allMatch(step -> IntStream.range(0, program.ranks())
                        .allMatch(rank -> outcomes.of(step, rank).orElse(null) instanceof Outcome.Returned));
    }

    private Judged unfinished(Case subject) {
        String onRanks = " on " + Page.counted(subject.ranks(), "rank");
        Optional<String> printed = observations.failureToStart(subject.ranks());
        warnings.add(printed.map(text -> "the probe did not start" + onRanks + "; it printed:\n" + text)
                .orElse("the script that wrote " + observations.file()
                        + " has not finished; run it again, and it goes on where it stopped"));
        return error(
                subject,
                printed.isPresent()
                        ? "the probe does not start" + onRanks
                        : "the bundle's script has not finished this case");
    }

    private static Judged error(Case subject, String trouble) {
        return Judged.without(new CaseResult(subject, List.of(), trouble));
    }

    private static Judged unsupported(Case subject, Step step, String reason) {
        return Judged.without(CaseResult.unsupported(subject, step, reason));
    }

    /** Why a facility cannot be tested, if it cannot. */
    private Optional<String> loss(Rehearsal trial) {
        Optional<String> reason = observations
                .entry(trial.id())
                .flatMap(entry -> observations.attemptAt(entry).flatMap(attempt -> failure(entry.subject(), attempt)))
                .map(failure -> trial.facility.loss(trial.ranks, failure));
        reason.ifPresent(why -> warnings.add(trial.facility.warning(why)));
        return reason;
    }

    private Optional<String> failure(Case trial, Attempt attempt) {
        Program program = trial.program();
        Report report = attempt.report(program);
        return Facility.failureIn(Judge.judge(model, trial, model.script(program), report.outcomes(), report.trouble())
                        .result())
                .or(() -> attempt.isDone() ? Optional.empty() : Optional.of("the death of the probe"));
    }
}
