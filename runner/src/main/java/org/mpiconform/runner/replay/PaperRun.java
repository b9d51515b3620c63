package org.mpiconform.runner.replay;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Tested;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.runner.Recorder;
import org.mpiconform.runner.judge.FollowedReadings;
import org.mpiconform.runner.judge.Judged;

/** One target's results, from cases that were run at another time or place and have been judged here. */
final class PaperRun {
    private final Recorder recorder;
    private final PaperFindings findings;

    /** The cases whose verdicts depend on the readings that the others show. */
    private final Map<Judged, Reruns> excused = new LinkedHashMap<>();

    PaperRun(Tested tested, List<Scope> scopes, ResultsFile results) {
        this.recorder = new Recorder(tested, scopes, results);
        this.findings = new PaperFindings(tested.model());
    }

    void add(Judged judged, Reruns reruns) {
        if (judged.excused() == null) {
            record(judged, reruns);
        } else {
            recorder.hear(judged);
            excused.put(judged, reruns);
        }
    }

    /** Is told before a case is added that it does not fail alone. */
    void failsAtTimes(String caseId, Recurrence recurrence) {
        findings.failsAtTimes(caseId, recurrence);
    }

    private void record(Judged judged, Reruns reruns) {
        recorder.add(judged, reruns);
        recorder.flush();
        findings.add(judged);
    }

    private FollowedReadings recordExcused() {
        FollowedReadings followed = recorder.followed();
        excused.forEach((judged, reruns) -> record(followed.applyTo(judged), reruns));
        excused.clear();
        return followed;
    }

    /** See {@link PaperFindings#keep}. */
    void keep(RecordedTarget earlier, Function<RecordedFinding, Judged> judgeSmallest) {
        findings.keep(earlier, judgeSmallest.andThen(recordExcused()::applyTo));
    }

    void finish(List<String> warnings) {
        recordExcused();
        recorder.finish(findings.findings(), warnings);
    }
}
