package org.mpiconform.runner.replay;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Tested;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.runner.bench.HeldCases;
import org.mpiconform.runner.judge.Judged;
import org.mpiconform.runner.triage.StrayFailures;

/** What an interrupted run has recorded of one target, as far as the run that goes on can use it. */
public final class Resumed {
    /** A failure that depends on earlier cases is looked for among about so many. */
    private static final int EARLIER_CASES = 400;

    private final RecordedTarget earlier;
    private final Replay replay;
    private final Map<String, RecordedCase> usable = new HashMap<>();
    private final Map<String, RecordedCase> violating = new HashMap<>();
    private final Model model;
    private final boolean whole;

    /** Throws {@link CannotRun} if the library is not the one that was being tested. */
    public Resumed(RecordedTarget earlier, Tested now, List<Case> cases) {
        RecordedTarget.empty(now, List.of()).mismatch(earlier).ifPresent(why -> {
            throw new CannotRun("this run cannot go on from the interrupted one, since the library " + why
                    + "; leave out --resume to start anew");
        });
        this.earlier = earlier;
        this.replay = new Replay(now);
        this.model = now.model();
        for (Case each : cases) {
            RecordedCase recorded = earlier.cases().get(each.id());
            if (recorded != null
                    && recorded.verdict() != Verdict.ERROR
                    && recorded.lines().code().equals(new CaseText(each.text()).code())) {
                usable.put(each.id(), recorded);
            }
        }
        usable.values().stream()
                .filter(recorded -> recorded.verdict() == Verdict.VIOLATION)
                .forEach(recorded -> violating.put(recorded.id(), recorded));
        // The profile is the last that is written of a target.
        this.whole = !earlier.profile().isEmpty() && usable.size() == cases.size();
        cases.stream().collect(Collectors.groupingBy(Case::ranks)).values().forEach(this::forgetAroundStrays);
    }

    private void forgetAroundStrays(List<Case> inOrder) {
        for (int i = 0; i < inOrder.size(); i++) {
            if (setAside(inOrder.get(i)).stream()
                    .anyMatch(failure -> failure.reason().equals(StrayFailures.INTERRUPTED))) {
                inOrder.subList(Math.max(0, i - EARLIER_CASES), i + 1).forEach(each -> usable.remove(each.id()));
            }
        }
    }

    /** The target's results, if nothing is left to do. */
    public Optional<RecordedTarget> finished() {
        return whole ? Optional.of(earlier) : Optional.empty();
    }

    /** Empty if the case is to be run. */
    public Optional<Judged> judged(Case subject) {
        return Optional.ofNullable(usable.get(subject.id()))
                .map(recorded -> replay.judge(subject, recorded.observations(), ""));
    }

    /** A violation that was recorded and has not come again still counts. Returns the findings of those. */
    public List<Finding> unrepeated(HeldCases held) {
        PaperFindings findings = new PaperFindings(model);
        for (Judged now : List.copyOf(held.byId().values())) {
            Case subject = now.result().subject();
            RecordedCase then = violating.get(subject.id());
            if (then != null && now.violations().isEmpty()) {
                Judged failing = replay.judge(subject, then.observations(), "");
                held.failsAtTimes(failing);
                findings.failsAtTimes(subject.id(), Recurrence.atRate(1, 2));
                findings.add(failing);
            }
        }
        return findings.findings();
    }

    public boolean wasViolation(Case subject) {
        return violating.containsKey(subject.id());
    }

    /** The failures of a case that were not held against it. They stay in the results, even if it is run again. */
    public List<Reruns.SetAside> setAside(Case subject) {
        return Optional.ofNullable(earlier.cases().get(subject.id()))
                .map(recorded -> recorded.reruns().setAside())
                .orElse(List.of());
    }
}
