package org.mpiconform.runner.triage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.cases.Case;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.results.text.Page;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.HeldCases;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;

/**
 * Keeps every failure that was observed, and accounts for those that a case's final result lacks. Each becomes a
 * violation with a finding, or is set aside in the results with the reason.
 */
public final class StrayFailures {
    /** Of those that fail in one way, that many are gone after before the rest are taken to be like them. */
    private static final int MAX_TRIED = 6;

    private static final int STEADY_LAUNCHES = 4;
    private static final int MAX_NAMED = 10;

    public static final String OUT_OF_TIME = "it ran out of time, and not with more time";

    public static final String INTERRUPTED = "the run was interrupted before it had looked into this";

    private final Bench bench;
    private final List<Trial> observed = new CopyOnWriteArrayList<>();
    private final Map<Symptom, Integer> tries = new HashMap<>();
    private final Map<Symptom, Finding> reproduced = new HashMap<>();
    private final Set<String> excused = new LinkedHashSet<>();

    public StrayFailures(Bench bench) {
        this.bench = bench;
    }

    public void note(Trial trial) {
        if (!trial.symptoms().isEmpty()) {
            observed.add(trial);
        }
    }

    /** The cases that have failed at some time, so that their verdicts are not final. */
    public Set<String> cases() {
        return observed.stream().map(trial -> trial.subject().id()).collect(Collectors.toSet());
    }

    /**
     * Gives each intermittent finding its rate. A symptom that came and went in some case may have come by chance in the
     * launch that confirmed a finding too, so such a finding must fail several times more to count as steady.
     */
    public List<Finding> withRates(List<Finding> findings, HeldCases held) {
        Set<Symptom> unsteady = observed.stream()
                .filter(trial -> trial.history().lastFailed().isEmpty())
                .flatMap(trial -> lacking(trial, held).stream())
                .collect(Collectors.toSet());
        return Findings.withDistinctIds(findings.stream()
                .map(finding -> isSteady(finding, unsteady) ? finding : withRate(finding))
                .toList());
    }

    private boolean isSteady(Finding finding, Set<Symptom> unsteady) {
        Symptom symptom = Symptom.of(finding.shown());
        return finding.confirmed() == Finding.Confirmation.YES
                && (symptom.isHang()
                        || !unsteady.contains(symptom)
                        || IntStream.range(0, STEADY_LAUNCHES)
                                .allMatch(launch -> bench.launched(finding.smallest(), bench.patientLimit())
                                        .symptoms()
                                        .contains(symptom)));
    }

    private Finding withRate(Finding finding) {
        Symptom symptom = Symptom.of(finding.shown());
        Optional<Finding> measured = new Reproduction(bench, List.of(), finding.smallest(), symptom).find();
        measured.ifPresent(first -> reproduced.putIfAbsent(symptom, first));
        return measured.map(found -> found.withCases(finding.cases())).orElse(finding);
    }

    /** How a trial failed at a step where the final result of its case does not. */
    private static Optional<Symptom> lacking(Trial trial, HeldCases held) {
        Set<String> steps = WrongAnswers.of(held.resultOf(trial.subject().id())).steps();
        return trial.judged().violations().stream()
                .filter(each -> !steps.contains(each.step().path()))
                .findFirst()
                .map(Symptom::of);
    }

    /** Returns the new findings. {@code held} has the results of all {@link #cases}, and is brought up to date. */
    public List<Finding> settle(HeldCases held) {
        Map<Symptom, List<Trial>> strays = new LinkedHashMap<>();
        for (Trial trial : observed) {
            lacking(trial, held).ifPresent(symptom -> {
                if (held.resultOf(trial.subject().id()).verdict() == Verdict.VIOLATION
                        && trial.history().lastFailed().isPresent()) {
                    setAside(trial, held, "");
                } else {
                    strays.computeIfAbsent(symptom, key -> new ArrayList<>()).add(trial);
                }
            });
        }
        List<Finding> findings = new ArrayList<>();
        strays.forEach((symptom, trials) -> explain(symptom, trials, held).ifPresent(findings::add));
        observed.clear();
        return findings;
    }

    private Optional<Finding> explain(Symptom symptom, List<Trial> trials, HeldCases held) {
        List<Trial> unexplained = new ArrayList<>();
        Map<String, Integer> runs = new HashMap<>();
        for (Trial trial : trials.stream()
                .sorted(Comparator.comparing(each -> each.history().lastFailed().isPresent()))
                .toList()) {
            if (!reproduced.containsKey(symptom)
                    && !runs.containsKey(trial.subject().id())
                    && tries.merge(symptom, 1, Integer::sum) <= MAX_TRIED) {
                Reproduction reproduction =
                        new Reproduction(bench, trial.history().sound(), trial.subject(), symptom);
                reproduction.find().ifPresent(finding -> reproduced.put(symptom, finding));
                runs.put(trial.subject().id(), reproduction.runs());
            }
        }
        Optional<Finding> found = Optional.ofNullable(reproduced.get(symptom));
        for (Trial trial : trials) {
            if (found.isPresent() || isTheLibrarys(trial, symptom)) {
                unexplained.add(trial);
                held.failsAtTimes(trial.judged());
            } else {
                Integer tried = runs.get(trial.subject().id());
                setAside(trial, held, tried == null ? "" : "; it did not come again in " + Page.counted(tried, "run"));
            }
        }
        List<String> cases = unexplained.stream()
                .map(trial -> trial.subject().id())
                .distinct()
                .toList();
        return found.or(() -> unexplained.stream()
                        .findFirst()
                        .map(once -> Describing.recurring(
                                once,
                                symptom,
                                bench.model(),
                                Finding.Confirmation.INTERMITTENT,
                                Recurrence.atRate(
                                        1, 1 + runs.getOrDefault(once.subject().id(), 0)))))
                .map(finding -> finding.withCases(cases));
    }

    /** A failure that has not come again still counts, unless something that the run did can explain it. */
    private boolean isTheLibrarys(Trial trial, Symptom symptom) {
        if (trial.history().lastFailed().isPresent() || symptom.isHang()) {
            return false;
        }
        List<Case> sequence = new ArrayList<>(trial.history().sound());
        sequence.add(trial.subject());
        return !bench.isForking()
                || trial.subject().ranks() > 1
                || bench.inNewProcess(sequence).stream()
                        .noneMatch(again -> again.symptoms().contains(symptom));
    }

    private void setAside(Trial trial, HeldCases held, String repeats) {
        String id = trial.subject().id();
        String reason = trial.history()
                .lastFailed()
                .map(culprit -> "it came after " + culprit + ", which fails itself and may have damaged the process")
                .orElse(
                        trial.hung()
                                ? OUT_OF_TIME
                                : "it comes only in a forked process, which MPI does not promise to support");
        held.setAside(id, new Reruns.SetAside(WrongAnswers.of(trial.judged().result()), reason + repeats));
        if (held.resultOf(id).verdict() != Verdict.VIOLATION) {
            excused.add(id);
        }
    }

    /** Notes each failure that has no account yet. May be called from another thread. */
    public void interrupt(HeldCases held) {
        for (Trial trial : observed) {
            if (held.byId().containsKey(trial.subject().id())
                    && lacking(trial, held).isPresent()) {
                held.setAside(
                        trial.subject().id(),
                        new Reruns.SetAside(WrongAnswers.of(trial.judged().result()), INTERRUPTED));
            }
        }
    }

    /** For a failure that an interrupted run has seen. */
    public void keep(Case subject, Reruns.SetAside failure, HeldCases held) {
        held.setAside(subject.id(), failure);
        if (held.resultOf(subject.id()).verdict() != Verdict.VIOLATION) {
            excused.add(subject.id());
        }
    }

    /** Names the cases that have no violation although they were seen to fail. */
    public Optional<String> warning() {
        return warning(excused);
    }

    public static Optional<String> warning(Set<String> excused) {
        return excused.isEmpty()
                ? Optional.empty()
                : Optional.of(Page.counted(excused.size(), "case")
                        + " failed only after a failing case, in a forked process, for want of time or before an interruption; the results have each failure under 'set_aside': "
                        + excused.stream().limit(MAX_NAMED).collect(Collectors.joining(", "))
                        + (excused.size() > MAX_NAMED ? " and " + (excused.size() - MAX_NAMED) + " more" : ""));
    }
}
