package org.mpiconform.runner.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Size;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.model.Model;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.judge.Judged;
import org.mpiconform.runner.triage.Describing;
import org.mpiconform.runner.triage.Findings;

/**
 * Groups violations into findings where no library is at hand to shrink or confirm them. The smallest failing case stands
 * in for a shrunk one, and takes in the cases that have its symptom and all its features.
 */
final class PaperFindings {
    private record Violation(Judged judged, Observation shown, Symptom symptom) {
        Case subject() {
            return judged.result().subject();
        }
    }

    private record Group(Violation smallest, List<Feature> features, boolean atTimes, Set<String> cases) {}

    private final Model model;

    /** By the id of the case, the violations that no finding has taken yet. */
    private final Map<String, List<Violation>> open = new LinkedHashMap<>();

    private final Map<String, Finding> findings = new LinkedHashMap<>();

    /** By the id of a case that does not fail alone. */
    private final Map<String, Recurrence> intermittent = new HashMap<>();

    PaperFindings(Model model) {
        this.model = model;
    }

    void failsAtTimes(String caseId, Recurrence recurrence) {
        intermittent.put(caseId, recurrence);
    }

    void add(Judged judged) {
        for (Observation shown : judged.violations()) {
            open.computeIfAbsent(judged.result().subject().id(), id -> new ArrayList<>())
                    .add(new Violation(judged, shown, Symptom.of(shown)));
        }
    }

    /** Keeps the findings of an earlier judgement whose smallest cases, judged anew, still show them. Comes after all cases. */
    void keep(RecordedTarget earlier, Function<RecordedFinding, Judged> judgeSmallest) {
        Map<RecordedFinding, Violation> standing = new LinkedHashMap<>();
        for (RecordedFinding old : earlier.findings().values()) {
            Judged smallest = judgeSmallest.apply(old);
            smallest.violations().stream()
                    .filter(shown -> shown.step().path().equals(old.shown().path()))
                    .findFirst()
                    .ifPresent(shown -> standing.put(old, new Violation(smallest, shown, Symptom.of(shown))));
        }
        Map<String, Set<Symptom>> claimed = new HashMap<>();
        standing.forEach((old, smallest) -> old.cases()
                .forEach(id ->
                        claimed.computeIfAbsent(id, key -> new HashSet<>()).add(smallest.symptom)));
        // A finding also has the cases of those that it was joined with, which fail in other ways.
        Predicate<Violation> joined =
                each -> !claimed.getOrDefault(each.subject().id(), Set.of()).contains(each.symptom)
                        && wasViolation(each, earlier);
        List<Violation> taken = new ArrayList<>();
        standing.forEach((old, smallest) -> taken.addAll(keep(old, smallest, joined)));
        taken.forEach(violation ->
                open.getOrDefault(violation.subject().id(), new ArrayList<>()).remove(violation));
    }

    private static boolean wasViolation(Violation now, RecordedTarget earlier) {
        return Objects.requireNonNull(earlier.cases().get(now.subject().id())).with(Verdict.VIOLATION).stream()
                .anyMatch(each -> each.path().equals(now.shown.step().path()));
    }

    private List<Violation> keep(RecordedFinding old, Violation smallest, Predicate<Violation> joined) {
        // The cases of an intermittent finding need not have failed in one way.
        List<Violation> members = old.cases().stream()
                .flatMap(id -> open.getOrDefault(id, List.of()).stream())
                .filter(each -> each.symptom.equals(smallest.symptom)
                        || joined.test(each)
                        || old.confirmed() == Finding.Confirmation.INTERMITTENT)
                .toList();
        List<String> cases =
                members.stream().map(each -> each.subject().id()).distinct().toList();
        if (!cases.isEmpty()) {
            findings.put(
                    old.id(),
                    new Finding(
                            old.id(),
                            old.summary(),
                            old.confirmed(),
                            old.blames(),
                            smallest.judged.result(),
                            smallest.shown,
                            cases,
                            old.settings(),
                            old.printed(),
                            old.recurrence(),
                            old.diagnosis()));
        }
        return members;
    }

    List<Finding> findings() {
        List<Group> groups = new ArrayList<>();
        List<Map.Entry<Size, List<Violation>>> bySize = open.values().stream()
                .filter(violations -> !violations.isEmpty())
                .map(violations -> Map.entry(
                        Sketch.of(violations.get(0).subject()).map(Size::of).orElse(Size.UNMEASURED), violations))
                .sorted(Map.Entry.comparingByKey())
                .toList();
        for (Map.Entry<Size, List<Violation>> entry : bySize) {
            Case subject = entry.getValue().get(0).subject();
            boolean atTimes = intermittent.containsKey(subject.id());
            List<Feature> features = atTimes ? List.of() : Features.of(subject, model);
            entry.getValue()
                    .forEach(each -> groupOf(each, features, atTimes, groups)
                            .cases
                            .add(each.subject().id()));
        }
        return Findings.withDistinctIds(
                Stream.concat(findings.values().stream(), groups.stream().map(this::finding))
                        .toList());
    }

    private static Group groupOf(Violation violation, List<Feature> features, boolean atTimes, List<Group> groups) {
        for (Group group : groups) {
            if (group.smallest.symptom.equals(violation.symptom)
                    && features.containsAll(group.features)
                    && atTimes == group.atTimes) {
                return group;
            }
        }
        Group group = new Group(violation, features, atTimes, new LinkedHashSet<>());
        groups.add(group);
        return group;
    }

    private Finding finding(Group group) {
        Observation shown = group.smallest.shown;
        Recurrence recurrence = intermittent.get(group.smallest.subject().id());
        return Describing.untested(
                        new Trigger(group.features),
                        recurrence == null ? Finding.Confirmation.NO : Finding.Confirmation.INTERMITTENT,
                        group.smallest.judged.result(),
                        shown,
                        Objects.requireNonNullElse(recurrence, Recurrence.ALWAYS))
                .withCases(List.copyOf(group.cases));
    }
}
