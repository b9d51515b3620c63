package org.mpiconform.runner.replay;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Tested;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.Part;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.RecordedTrial;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.runner.Progress;
import org.mpiconform.runner.judge.Judged;

/** Judges recorded results again, under another edition or with some questions settled. */
public final class Rejudging {
    private static final String UNFILED = "catalogue";

    private final Optional<Edition> edition;
    private final Set<Reading> rulings;
    private final ResultsFile results;
    private final Progress progress;

    /** Without an edition, each target keeps the one by which it was judged. Earlier rulings are not kept. */
    public Rejudging(Optional<Edition> edition, Set<Reading> rulings, ResultsFile results, Progress progress) {
        this.edition = edition;
        this.rulings = rulings;
        this.results = results;
        this.progress = progress;
    }

    /** What was incomplete stays so. */
    public void of(Results recorded) {
        Map<String, Case> parsed = parse(recorded);
        recorded.targets().forEach(target -> judge(target, parsed));
        recorded.failed().forEach((target, reason) -> results.add(new Line.Failure(target, reason)));
        if (recorded.parts().stream().allMatch(Part::ended)) {
            results.add(new Line.End(results.cases()));
        }
        results.begin();
        results.flush();
    }

    /** By their file and text, which targets share. It comes first, so that nothing is written if a case cannot be read. */
    private static Map<String, Case> parse(Results recorded) {
        Map<String, Case> parsed = new HashMap<>();
        for (RecordedTarget target : recorded.targets()) {
            for (RecordedCase each : target.cases().values()) {
                String file = each.file().equals(Scope.CATALOGUE) ? UNFILED : each.file();
                about(
                        target,
                        "case " + each.id(),
                        () -> parsed.computeIfAbsent(
                                key(each), key -> each.lines().parse(file)));
            }
        }
        return parsed;
    }

    private static String key(RecordedCase recorded) {
        return recorded.file() + "\n" + recorded.text();
    }

    private void judge(RecordedTarget target, Map<String, Case> parsed) {
        Tested old = target.tested();
        Tested tested = old.judgedBy(new Model(old.platform(), edition.orElse(old.edition()), rulings));
        Replay replay = new Replay(tested);
        PaperRun run = new PaperRun(tested, target.scopes(), results);
        int done = 0;
        for (RecordedCase each : target.cases().values()) {
            Judged judged = about(
                    target,
                    "case " + each.id(),
                    () -> replay.judge(
                            Objects.requireNonNull(parsed.get(key(each))),
                            each.observations(),
                            each.verdict() == Verdict.ERROR ? each.reason() : ""));
            boolean failsAsBefore = WrongAnswers.of(judged.result()).equals(WrongAnswers.of(each));
            run.add(
                    judged,
                    failsAsBefore || judged.excused() != null
                            ? each.reruns()
                            : new Reruns(List.of(), each.reruns().setAside()));
            progress.at(target.name(), "judging", ++done, target.cases().size());
        }
        run.keep(
                target,
                finding -> about(
                        target,
                        "finding " + finding.id(),
                        () -> replay.judge(finding.smallest().parse("smallest"), finding.observations(), "")));
        for (RecordedTrial trial : target.trials()) {
            Judged judged = about(
                    target,
                    "the trial of " + trial.finding(),
                    () -> replay.judge(
                            trial.smallest().parse("smallest"),
                            trial.observations(),
                            trial.verdict() == Verdict.ERROR ? trial.reason() : ""));
            results.add(judged.result().recordedAsTrial(target.name(), trial.finding()));
        }
        run.finish(target.warnings());
    }

    private static <T> T about(RecordedTarget target, String subject, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInput e) {
            throw new BadInput("cannot judge " + subject + " of " + target.name() + " again: " + e.getMessage());
        }
    }
}
