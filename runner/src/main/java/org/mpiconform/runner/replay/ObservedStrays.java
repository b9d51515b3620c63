package org.mpiconform.runner.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.mpiconform.cases.Case;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.runner.bench.HeldCases;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bundle.Attempt;
import org.mpiconform.runner.bundle.Observations;
import org.mpiconform.runner.bundle.Repetition;
import org.mpiconform.runner.judge.Judged;
import org.mpiconform.runner.triage.StrayFailures;

/** What {@link StrayFailures} is to a run, for the observations of a bundle: no failure in them is lost. */
final class ObservedStrays {
    private record Stray(Judged failing, Observation shown, Optional<Repetition> repetition) {}

    private final HeldCases held = new HeldCases();
    private final List<Stray> strays = new ArrayList<>();
    private final Set<String> excused = new LinkedHashSet<>();

    /** The numbers of ranks on which some case fails by itself. */
    private final Set<Integer> damaged = new HashSet<>();

    /** Returns whether it keeps the case, because another run of it fails where {@code settled} does not. */
    boolean keep(Observations part, ObservedCases observed, Observations.Entry entry, Judged settled) {
        if (!settled.violations().isEmpty()
                || (settled.outcomes() != null
                        && settled.outcomes().hasDeath()
                        && !entry.subject().erroneous())) {
            damaged.add(entry.subject().ranks());
        }
        if (settled.outcomes() == null) {
            return false;
        }
        Set<String> steps = WrongAnswers.of(settled.result()).steps();
        int before = strays.size();
        BiConsumer<Attempt, Optional<Repetition>> look = (attempt, repetition) -> {
            Judged other = observed.judge(entry, Optional.of(attempt));
            other.violations().stream()
                    .filter(each -> !steps.contains(each.step().path()))
                    .findFirst()
                    .ifPresent(shown -> strays.add(new Stray(other, shown, repetition)));
        };
        if (steps.isEmpty()) {
            part.repetitionOf(entry).ifPresent(repetition -> look.accept(repetition.odd(), Optional.of(repetition)));
        }
        part.otherAttemptsAt(entry).forEach(attempt -> look.accept(attempt, Optional.empty()));
        if (strays.size() > before) {
            held.put(settled);
        }
        return strays.size() > before;
    }

    /** Adds the cases that were kept to the run, and returns the warning if there is one. */
    Optional<String> settle(PaperRun run) {
        Map<Symptom, Repetition> repeated = new HashMap<>();
        strays.forEach(stray ->
                stray.repetition.ifPresent(repetition -> repeated.putIfAbsent(Symptom.of(stray.shown), repetition)));
        for (Stray stray : strays) {
            Case subject = stray.failing.result().subject();
            Symptom symptom = Symptom.of(stray.shown);
            if (repeated.containsKey(symptom) || !(damaged.contains(subject.ranks()) || symptom.isHang())) {
                held.failsAtTimes(stray.failing);
                Repetition repetition = repeated.get(symptom);
                run.failsAtTimes(
                        subject.id(),
                        repetition == null
                                ? Recurrence.ALWAYS
                                : Recurrence.atRate(repetition.differing(), repetition.runs()));
            } else {
                held.setAside(
                        subject.id(),
                        new Reruns.SetAside(
                                WrongAnswers.of(stray.failing.result()),
                                symptom.isHang()
                                        ? StrayFailures.OUT_OF_TIME
                                        : "it came among cases that fail themselves and may have damaged the process, and not alone"));
                excused.add(subject.id());
            }
        }
        excused.removeIf(id -> held.resultOf(id).verdict() == Verdict.VIOLATION);
        held.drain(run::add);
        return StrayFailures.warning(excused);
    }
}
