package org.mpiconform.runner.bench;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.protocol.Report;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.runner.judge.Acquittal;
import org.mpiconform.runner.judge.Judge;
import org.mpiconform.runner.judge.Judged;
import org.mpiconform.runner.triage.Finalization;

/** One run of a case. It is judged only when someone asks, since most runs need only be known to be right. */
public final class Trial {
    private final Model model;
    private final Job job;
    private final Report report;
    private final String printed;
    private final History history;
    private final UnaryOperator<Judged> stricter;
    private @Nullable List<Trace> traces;
    private @Nullable Judged judged;
    private @Nullable Set<Symptom> symptoms;

    /** {@code stricter} has the last word on a judgement. */
    Trial(Model model, UnaryOperator<Judged> stricter, Job job, Report report, String printed, History history) {
        this.stricter = stricter;
        this.history = history;
        this.model = model;
        this.job = job;
        this.report = report;
        this.printed = printed;
    }

    public Case subject() {
        return job.subject();
    }

    public Job job() {
        return job;
    }

    /** Whether another run of the same job failed in the same ways, at the same steps. */
    public boolean failsLike(Trial other) {
        return report.outcomes().areSameAs(other.report.outcomes())
                || (Symptom.allOf(judged()).equals(Symptom.allOf(other.judged()))
                        && WrongAnswers.of(judged().result())
                                .steps()
                                .equals(WrongAnswers.of(other.judged().result()).steps()));
    }

    /** Whether it saw the very same as an earlier run of its case, which takes no judging. */
    boolean repeats(Judged earlier) {
        return earlier.outcomes() != null && report.outcomes().areSameAs(earlier.outcomes());
    }

    /** Whether no other case had run in the process. */
    public boolean alone() {
        return report.first();
    }

    /** This trial with the outcome of {@code MPI_Finalize} as that of its last step. */
    Trial endingWith(Report finalizing, String lastWords) {
        Outcomes outcomes = new Outcomes(job.script().program());
        int end = job.script().program().steps().size() - 1;
        for (int rank = 0; rank < subject().ranks(); rank++) {
            for (int step = 0; step < end; step++) {
                Outcome seen = report.outcomes().of(step, rank).orElse(null);
                if (seen != null) {
                    outcomes.put(step, rank, seen);
                }
            }
            Outcome last = finalizing.outcomes().of(0, rank).orElse(null);
            if (last != null) {
                outcomes.put(end, rank, Finalization.named(last));
            }
        }
        return new Trial(
                model,
                stricter,
                job,
                new Report(outcomes, report.first(), finalizing.survived(), finalizing.trouble(), finalizing.site()),
                lastWords,
                history);
    }

    /** What had run in the process before. */
    public History history() {
        return history;
    }

    public String printed() {
        return printed;
    }

    public boolean died() {
        return !report.trouble().isEmpty() || report.outcomes().hasDeath();
    }

    /** Unlike {@link #died}, this leaves out the crashes that the probe has trapped. */
    public boolean lostItsProcess() {
        return !report.survived();
    }

    /** After an error in a collective, what the other ranks have sent would meet a later one. */
    boolean mayHaveLeftMessages() {
        return subject().ranks() > 1
                && report.outcomes().has(Outcome.How.ERROR)
                && job.script().program().steps().stream()
                        .anyMatch(step -> step.call().isCollective());
    }

    /** Whether the next case on that many ranks needs new processes. */
    public boolean endedItsLaunch() {
        return lostItsProcess() || mayHaveLeftMessages();
    }

    /** The instruction of a library at which it crashed; blank if it did not. */
    public String site() {
        return report.site();
    }

    public boolean hung() {
        return report.outcomes().has(Outcome.How.HANG);
    }

    private List<Trace> traces() {
        if (traces == null) {
            traces = model.expect(job.script(), job.traces(), report.outcomes());
        }
        return traces;
    }

    public Judged judged() {
        if (judged == null) {
            judged = stricter.apply(
                    Judge.judge(model, job.subject(), job.script(), traces(), report.outcomes(), report.trouble()));
        }
        return judged;
    }

    public Set<Symptom> symptoms() {
        if (symptoms == null) {
            symptoms = Acquittal.holds(traces(), report.outcomes()) ? Set.of() : Symptom.allOf(judged());
        }
        return symptoms;
    }
}
