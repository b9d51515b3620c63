package org.mpiconform.runner.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.adapters.protocol.Report;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.text.Page;
import org.mpiconform.runner.bundle.Attempt;
import org.mpiconform.runner.bundle.Observations;
import org.mpiconform.runner.bundle.Planner;
import org.mpiconform.runner.judge.Judge;
import org.mpiconform.runner.judge.Judged;
import org.mpiconform.runner.preflight.Facility;
import org.mpiconform.runner.preflight.Rehearsal;
import org.mpiconform.runner.triage.Finalization;

/** Judges the cases in one file of observations. */
final class ObservedCases {
    private static final String OTHER_PLATFORM =
            "the bundle planned this case for another platform; make one with 'mpi-conform bundle DIR --like OBSERVATIONS'";

    private final Observations observations;
    private final Model model;
    private final Set<String> warnings;
    private final Map<String, Optional<String>> losses = new HashMap<>();

    private final List<Judged> crashedTrials = new ArrayList<>();

    ObservedCases(Observations observations, Model model, Set<String> warnings) {
        this.observations = observations;
        this.model = model;
        this.warnings = warnings;
    }

    /** The trials of facilities that have crashed, and the first failure of {@code MPI_Finalize}. To be asked after all cases. */
    List<Judged> ownFailures() {
        return Stream.concat(
                        crashedTrials.stream(),
                        observations.finalizing().stream()
                                .map(this::finalized)
                                .filter(judged -> judged.result().verdict() != Verdict.PASS)
                                .limit(1))
                .toList();
    }

    private Judged finalized(Observations.Entry entry) {
        Program program = entry.subject().program();
        return observations
                .attemptAt(entry)
                .map(attempt -> {
                    Report report = attempt.report(program);
                    int end = program.steps().size() - 1;
                    IntStream.range(0, program.ranks())
                            .forEach(rank -> report.outcomes()
                                    .of(end, rank)
                                    .ifPresent(seen -> report.outcomes().put(end, rank, Finalization.named(seen))));
                    return Judge.judge(
                            model, entry.subject(), model.script(program), report.outcomes(), report.trouble());
                })
                .orElseGet(() -> unfinished(entry.subject()));
    }

    /** The run of the case that counts. */
    Judged judge(Observations.Entry entry) {
        return judge(entry, observations.attemptAt(entry));
    }

    Judged judge(Observations.Entry entry, Optional<Attempt> attempt) {
        Case subject = entry.subject();
        Program program = subject.program();
        for (Rehearsal trial : Rehearsal.neededBy(program)) {
            Optional<String> loss = losses.computeIfAbsent(trial.id(), id -> loss(trial));
            if (loss.isPresent()) {
                return unsupported(subject, trial.step, loss.get());
            }
        }
        if (attempt.isEmpty()) {
            return unfinished(subject);
        }
        Script made = observations.planner().script(program);
        if (!Planner.digest(made).equals(entry.digest())) {
            return error(
                    subject,
                    "the bundle was made by mpi-conform " + observations.madeBy()
                            + ", which planned this case differently; judge it with that build");
        }
        // The bundle could not know what the library lacks, and may have made more calls than are judged.
        Script script = model.script(program);
        if (made.length() < script.length()
                || !Planner.digest(new Script(program, script.length(), made.plans()))
                        .equals(Planner.digest(script))) {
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
                .flatMap(entry -> observations
                        .attemptAt(entry)
                        .flatMap(attempt -> loss(trial.facility, entry.subject(), attempt)));
        reason.ifPresent(why -> warnings.add(trial.facility.warning(why)));
        return reason;
    }

    private Optional<String> loss(Facility facility, Case trial, Attempt attempt) {
        Program program = trial.program();
        Report report = attempt.report(program);
        Judged judged = Judge.judge(
                model,
                trial.withId(facility.trial(trial.ranks()).id()),
                model.script(program),
                report.outcomes(),
                report.trouble());
        boolean crashed = facility.crashesIn(judged.result());
        if (crashed) {
            crashedTrials.add(judged);
        }
        return Facility.failureIn(judged.result())
                .or(() -> attempt.isDone() ? Optional.empty() : Optional.of("the death of the probe"))
                .map(failure -> facility.loss(trial.ranks(), failure, crashed));
    }
}
