package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Size;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.model.Model;
import org.mpiconform.reports.recorded.RecordedFinding;
import org.mpiconform.reports.results.CaseResult;
import org.mpiconform.reports.results.Finding;
import org.mpiconform.reports.results.Observation;
import org.mpiconform.runner.judge.Judged;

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

    private record Group(Violation smallest, List<String> features, Set<String> cases) {}

    private static final Size UNMEASURED = new Size(Integer.MAX_VALUE, 0, 0);

    private final Model model;

    /** By the id of the case, the violations that no finding has taken yet. */
    private final Map<String, List<Violation>> open = new LinkedHashMap<>();

    private final Map<String, Finding> findings = new LinkedHashMap<>();

    PaperFindings(Model model) {
        this.model = model;
    }

    void add(Judged judged) {
        for (Observation shown : judged.violations()) {
            open.computeIfAbsent(judged.result().subject().id(), id -> new ArrayList<>())
                    .add(new Violation(judged, shown, Symptom.of(shown)));
        }
    }

    /** Keeps the findings of an earlier judgement whose smallest cases, judged anew, still show them. Comes after all cases. */
    void keep(Collection<RecordedFinding> earlier, Function<RecordedFinding, Judged> judgeSmallest) {
        List<Violation> taken = new ArrayList<>();
        for (RecordedFinding old : earlier) {
            Judged smallest = judgeSmallest.apply(old);
            smallest.violations().stream()
                    .filter(shown -> shown.step().path().equals(old.shown().path()))
                    .findFirst()
                    .ifPresent(shown -> taken.addAll(keep(old, smallest.result(), shown)));
        }
        taken.forEach(violation ->
                open.getOrDefault(violation.subject().id(), new ArrayList<>()).remove(violation));
    }

    private List<Violation> keep(RecordedFinding old, CaseResult trial, Observation shown) {
        Symptom symptom = Symptom.of(shown);
        // The cases of an intermittent finding need not have failed in one way.
        List<Violation> members = old.cases().stream()
                .flatMap(id -> open.getOrDefault(id, List.of()).stream())
                .filter(each -> each.symptom.equals(symptom) || old.confirmed() == Finding.Confirmation.INTERMITTENT)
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
                            trial,
                            shown,
                            cases,
                            old.printed()));
        }
        return members;
    }

    List<Finding> findings() {
        List<Group> groups = new ArrayList<>();
        List<Map.Entry<Size, List<Violation>>> bySize = open.values().stream()
                .filter(violations -> !violations.isEmpty())
                .map(violations -> Map.entry(
                        Sketch.of(violations.get(0).subject()).map(Size::of).orElse(UNMEASURED), violations))
                .sorted(Map.Entry.comparingByKey())
                .toList();
        for (Map.Entry<Size, List<Violation>> entry : bySize) {
            List<String> features = Features.of(entry.getValue().get(0).subject(), model);
            entry.getValue()
                    .forEach(each -> groupOf(each, features, groups)
                            .cases
                            .add(each.subject().id()));
        }
        groups.stream()
                .map(PaperFindings::finding)
                .forEach(found -> findings.merge(found.id(), found, PaperFindings::join));
        return findings.values().stream().sorted(Findings.ORDER).toList();
    }

    private static Group groupOf(Violation violation, List<String> features, List<Group> groups) {
        for (Group group : groups) {
            if (group.smallest.symptom.equals(violation.symptom) && features.containsAll(group.features)) {
                return group;
            }
        }
        Group group = new Group(violation, features, new LinkedHashSet<>());
        groups.add(group);
        return group;
    }

    private static Finding finding(Group group) {
        Observation shown = group.smallest.shown;
        return Findings.finding(
                Naming.id(group.features, shown),
                group.features,
                Finding.Confirmation.NO,
                group.smallest.judged.result(),
                shown,
                List.copyOf(group.cases),
                "");
    }

    private static Finding join(Finding kept, Finding other) {
        return new Finding(
                kept.id(),
                kept.summary(),
                kept.confirmed(),
                kept.blames(),
                kept.trial(),
                kept.shown(),
                Stream.concat(kept.cases().stream(), other.cases().stream())
                        .distinct()
                        .toList(),
                kept.printed());
    }
}
