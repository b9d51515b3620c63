package org.mpiconform.runner;

import java.util.List;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Tested;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.TargetLine;
import org.mpiconform.runner.judge.FollowedReadings;
import org.mpiconform.runner.judge.Judged;
import org.mpiconform.runner.judge.Profiler;

/** Turns the judged cases and the findings of one target into results. It needs no library. */
public final class Recorder {
    private final Tested tested;
    private final List<Scope> scopes;
    private final ResultsFile results;
    private final Profiler profiler = new Profiler();

    public Recorder(Tested tested, List<Scope> scopes, ResultsFile results) {
        this.tested = tested;
        this.scopes = scopes;
        this.results = results;
        results.add(TargetLine.of(tested, scopes));
        results.begin();
    }

    public String target() {
        return tested.name();
    }

    public synchronized void add(Judged judged, Reruns reruns) {
        profiler.add(judged);
        String name = Scope.nameOf(judged.result().subject().place().file());
        String file = scopes.stream().anyMatch(scope -> scope.files().contains(name)) ? name : Scope.CATALOGUE;
        results.add(judged.result().recorded(target(), file, reruns));
    }

    /** Counts the answers of a case for the library's readings before the case is added. */
    public synchronized void hear(Judged judged) {
        profiler.add(judged);
    }

    public synchronized FollowedReadings followed() {
        return new FollowedReadings(tested.model(), profiler.profile());
    }

    public void flush() {
        results.flush();
    }

    boolean wants(Scope.Extra extra) {
        return scopes.stream().anyMatch(scope -> scope.with().contains(extra));
    }

    public void finish(List<Finding> findings, List<String> warnings) {
        findings.forEach(finding -> results.add(finding.recorded(target())));
        warnings.forEach(warning -> results.add(new Line.Warning(target(), warning)));
        results.add(Line.Profile.of(target(), profiler.profile()));
        results.flush();
    }

    /** In place of all else: what an interrupted run had finished. */
    void copy(RecordedTarget finished) {
        finished.cases().values().forEach(results::add);
        finished.findings().values().forEach(results::add);
        finished.warnings().forEach(warning -> results.add(new Line.Warning(target(), warning)));
        results.add(Line.Profile.asRecorded(target(), finished.profile()));
        results.flush();
    }
}
