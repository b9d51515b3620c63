package org.mpiconform.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.mpiconform.cases.catalogue.Revisions;
import org.mpiconform.model.platform.NodePlacement;
import org.mpiconform.results.OwnCases;
import org.mpiconform.results.Tested;
import org.mpiconform.results.recorded.RecordedCase;

/** What a baseline knows of one target. */
final class Known {
    final NavigableMap<String, Entry> findings = new TreeMap<>();

    /** By the id of the question. */
    final NavigableMap<String, Entry> readings = new TreeMap<>();

    final NavigableMap<String, Pin> pins = new TreeMap<>();
    final NavigableMap<String, Covered> cases = new TreeMap<>();

    /** For people: the library and how it was judged. */
    String library = "";

    /** Empty if no run has said. */
    Optional<NodePlacement> placement = Optional.empty();

    /** Says how a run's ranks lay otherwise, if they did. */
    Optional<String> otherPlacement(Tested run) {
        return placement.flatMap(known -> run.placement()
                .filter(now -> !now.agreesWith(known))
                .map(now -> "the ranks of " + run.name() + " have the placement '" + known + "' in the baseline and '"
                        + now + "' in the run, and that changes answers; keep a baseline for each placement"));
    }

    static String describe(Tested tested) {
        return tested.described() + ", judged as " + tested.judgedAs();
    }

    /** Deleting the entry of a finding withdraws the excuse of its cases. */
    void dropOrphanedPins() {
        pins.values()
                .removeIf(pin ->
                        !pin.findings().isEmpty() && pin.findings().stream().noneMatch(findings::containsKey));
    }

    /** Whether this is the same case that the baseline saw. */
    boolean knows(RecordedCase result) {
        Covered covered = cases.get(result.id());
        return covered != null && covered.digest().equals(Covered.digestOf(result));
    }

    /** For each finding, the ids of its cases. */
    Map<String, List<String>> casesByFinding() {
        Map<String, List<String>> ids = new TreeMap<>();
        pins.forEach((id, pin) -> pin.findings().stream()
                .filter(findings::containsKey)
                .forEach(finding ->
                        ids.computeIfAbsent(finding, key -> new ArrayList<>()).add(id)));
        return ids;
    }

    /** Whether a run has every case that was selected for the baseline. */
    boolean isCoveredBy(Set<String> ids) {
        return cases.keySet().stream().allMatch(id -> OwnCases.include(id) || ids.contains(id));
    }

    /** That of the oldest run behind it. A case that came with a later one cannot have been seen. */
    int revision() {
        return cases.values().stream().mapToInt(Covered::revision).min().orElse(Revisions.CURRENT);
    }
}
