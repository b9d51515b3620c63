package org.mpiconform.junit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractAssert;
import org.mpiconform.cases.Selection;
import org.mpiconform.gate.Gate;
import org.mpiconform.model.standard.Question;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedTarget;

/** Assertions over every library of a run. Each fails if the run is incomplete. */
public final class ConformanceAssert extends AbstractAssert<ConformanceAssert, ConformanceRun> {
    private static final int MOST_SHOWN = 20;

    ConformanceAssert(ConformanceRun run) {
        super(run, ConformanceAssert.class);
    }

    /** Every library ran, and every case got a verdict. */
    public ConformanceAssert isComplete() {
        return expect("be complete", actual.results.gaps().stream());
    }

    /** No case breaks the standard, whatever a baseline excuses. */
    public ConformanceAssert hasNoViolations() {
        return expectOfEach(
                "have no violations",
                target -> target.cases().values().stream()
                        .filter(each -> each.verdict() == Verdict.VIOLATION)
                        .map(ConformanceAssert::describe));
    }

    /** Nothing is new, changed, fixed or no longer run. */
    public ConformanceAssert matchesBaseline() {
        Gate gate = actual.gate.orElseThrow(() -> new IllegalStateException("the run was given no baseline"));
        return isComplete()
                .expect("match its baseline", gate.fails() ? gate.text().lines() : Stream.empty());
    }

    /** Some cases match the glob, and each has the verdict {@code pass}; one that is unsupported has not. */
    public ConformanceAssert passes(String glob) {
        return expectOfEach("pass " + glob, target -> {
            List<RecordedCase> chosen = target.cases().values().stream()
                    .filter(each -> Selection.matches(glob, each.id()))
                    .toList();
            return chosen.isEmpty()
                    ? Stream.of("no such case was run")
                    : chosen.stream()
                            .filter(each -> each.verdict() != Verdict.PASS)
                            .map(ConformanceAssert::describe);
        });
    }

    /** The cases show this reading of an open question. */
    public ConformanceAssert follows(String question, String reading) {
        if (Question.withId(question).isEmpty()) {
            throw new IllegalArgumentException("there is no question " + question);
        }
        return expectOfEach(
                "read " + question + " as " + reading,
                target -> Stream.of(target.stance(question).reading()).filter(shown -> !shown.equals(reading)));
    }

    /** There is a finding with this id. */
    public ConformanceAssert hasFinding(String id) {
        return expectOfEach(
                "have the finding " + id,
                target -> target.findings().containsKey(id)
                        ? Stream.empty()
                        : Stream.of("it has " + target.findings().keySet()));
    }

    private static String describe(RecordedCase result) {
        String detail = result.with(Verdict.VIOLATION).stream()
                .map(RecordedObservation::complaint)
                .findFirst()
                .orElse(result.reason());
        return result.id() + " is " + result.verdict().word() + (detail.isEmpty() ? "" : ": " + detail);
    }

    private ConformanceAssert expectOfEach(String wanted, Function<RecordedTarget, Stream<String>> objections) {
        return isComplete()
                .expect(
                        wanted,
                        actual.results.targets().stream()
                                .flatMap(target -> objections.apply(target).map(line -> target.name() + ": " + line)));
    }

    private ConformanceAssert expect(String wanted, Stream<String> objections) {
        List<String> lines = objections.toList();
        if (!lines.isEmpty()) {
            throw failure(
                    "Expected %s to %s, but:%n  %s%s",
                    actual,
                    wanted,
                    String.join("\n  ", lines.subList(0, Math.min(lines.size(), MOST_SHOWN))),
                    lines.size() > MOST_SHOWN ? "\n  and " + (lines.size() - MOST_SHOWN) + " more" : "");
        }
        return this;
    }
}
