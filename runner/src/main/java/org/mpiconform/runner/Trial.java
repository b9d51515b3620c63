package org.mpiconform.runner;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.protocol.Report;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.runner.judge.AnswerKey;
import org.mpiconform.runner.judge.Judge;
import org.mpiconform.runner.judge.Judged;

/** One run of a case. It is judged only when someone asks, since most runs need only be known to be right. */
final class Trial {
    private final Model model;
    private final Job job;
    private final Report report;
    private final String printed;
    private @Nullable List<Trace> traces;
    private @Nullable Judged judged;
    private @Nullable Set<Symptom> symptoms;

    Trial(Model model, Job job, Report report, String printed) {
        this.model = model;
        this.job = job;
        this.report = report;
        this.printed = printed;
    }

    Case subject() {
        return job.subject();
    }

    Job job() {
        return job;
    }

    /** Whether another run of the same job failed in the same ways. */
    boolean failsLike(Trial other) {
        return report.outcomes().areSameAs(other.report.outcomes())
                || Symptom.allOf(judged()).equals(Symptom.allOf(other.judged()));
    }

    /** Whether it saw the very same as an earlier run of its case, which takes no judging. */
    boolean repeats(Judged earlier) {
        return earlier.outcomes() != null && report.outcomes().areSameAs(earlier.outcomes());
    }

    /** Whether no other case had run in the process. */
    boolean alone() {
        return report.first();
    }

    String printed() {
        return printed;
    }

    boolean died() {
        return !report.trouble().isEmpty() || report.outcomes().hasDeath();
    }

    /** Unlike {@link #died}, this leaves out the crashes that the probe has trapped. */
    boolean lostItsProcess() {
        return !report.survived();
    }

    boolean hung() {
        return report.outcomes().has(Outcome.How.HANG);
    }

    private List<Trace> traces() {
        if (traces == null) {
            traces = model.expect(job.script(), job.traces(), report.outcomes());
        }
        return traces;
    }

    Judged judged() {
        if (judged == null) {
            judged = Judge.judge(model, job.subject(), job.script(), traces(), report.outcomes(), report.trouble());
        }
        return judged;
    }

    Set<Symptom> symptoms() {
        if (symptoms == null) {
            AnswerKey key = job.key() == null ? AnswerKey.of(traces()) : job.key();
            symptoms = key.acquits(report.outcomes()) ? Set.of() : Symptom.allOf(judged());
        }
        return symptoms;
    }
}
