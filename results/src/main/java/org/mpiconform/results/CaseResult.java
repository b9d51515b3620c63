package org.mpiconform.results;

import java.util.ArrayList;
import java.util.List;
import org.mpiconform.cases.Case;
import org.mpiconform.model.call.Step;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedTrial;

/**
 * One case on one target.
 *
 * @param trouble why the case could not be run to its end, which makes it an error; blank if it could
 */
public record CaseResult(Case subject, List<Observation> observations, String trouble) {
    /** A case that was not run, because of that step. */
    public static CaseResult unsupported(Case subject, Step step, String reason) {
        Judgement judgement = Judgement.of(Verdict.UNSUPPORTED, List.of(), reason);
        return new CaseResult(subject, List.of(new Observation(step, 0, Observation.WHOLE, null, judgement)), "");
    }

    /** The gravest verdict of its observations. A case with a call that was not judged is no pass. */
    public Verdict verdict() {
        if (!trouble.isEmpty()) {
            return Verdict.ERROR;
        }
        Verdict gravest = Verdict.UNSPECIFIED;
        for (Observation observation : observations) {
            gravest = observation.verdict().compareTo(gravest) < 0 ? observation.verdict() : gravest;
        }
        return gravest == Verdict.PASS && observations.stream().anyMatch(Observation::isUnjudged)
                ? Verdict.UNSPECIFIED
                : gravest;
    }

    /** Why the case is an error or unsupported; otherwise blank. */
    public String reason() {
        return verdict() == Verdict.UNSUPPORTED
                ? with(Verdict.UNSUPPORTED).get(0).judgement().note()
                : trouble;
    }

    /** What the results file keeps of it. */
    public RecordedCase recorded(String target, String file, Reruns reruns) {
        return new RecordedCase(
                target, subject.id(), verdict(), file, reason(), subject.text(), recordedObservations(), reruns);
    }

    /** The same if it is the smallest case of another target's finding. */
    public RecordedTrial recordedAsTrial(String target, String finding) {
        return new RecordedTrial(
                target, finding, verdict(), reason(), new CaseText(subject.text()), recordedObservations());
    }

    List<RecordedObservation> recordedObservations() {
        return observations.stream().map(Observation::recorded).toList();
    }

    public List<Observation> with(Verdict verdict) {
        List<Observation> some = new ArrayList<>(observations);
        some.removeIf(observation -> observation.verdict() != verdict);
        return some;
    }
}
