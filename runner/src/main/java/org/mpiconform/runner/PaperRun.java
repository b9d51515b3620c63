package org.mpiconform.runner;

import java.util.List;
import java.util.function.Function;
import org.mpiconform.reports.json.ResultsFile;
import org.mpiconform.reports.recorded.RecordedFinding;
import org.mpiconform.reports.recorded.RecordedTarget;
import org.mpiconform.reports.results.Scope;
import org.mpiconform.reports.results.TargetResult;
import org.mpiconform.reports.results.Tested;
import org.mpiconform.reports.results.WrongAnswers;
import org.mpiconform.runner.judge.Judged;

/** One target's results, from cases that were run at another time or place and have been judged here. */
final class PaperRun {
    private final Recorder recorder;
    private final PaperFindings findings;

    PaperRun(Tested tested, List<Scope> scopes, ResultsFile results) {
        this.recorder = new Recorder(tested, scopes, results);
        this.findings = new PaperFindings(tested.model());
    }

    /** {@code otherRuns} is how the case failed otherwise when it was run again, if it was. */
    void add(Judged judged, List<WrongAnswers> otherRuns) {
        recorder.add(judged, otherRuns);
        recorder.flush();
        findings.add(judged);
    }

    /** See {@link PaperFindings#keep}. */
    void keep(RecordedTarget earlier, Function<RecordedFinding, Judged> judgeSmallest) {
        findings.keep(earlier, judgeSmallest);
    }

    TargetResult finish(List<String> warnings) {
        return recorder.finish(findings.findings(), warnings);
    }
}
