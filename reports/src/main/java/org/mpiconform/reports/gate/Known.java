package org.mpiconform.reports.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.mpiconform.reports.recorded.RecordedCase;
import org.mpiconform.reports.results.Tested;

/** What a baseline knows of one target. */
final class Known {
    final NavigableMap<String, Entry> findings = new TreeMap<>();

    /** By the id of the question. */
    final NavigableMap<String, Entry> readings = new TreeMap<>();

    final NavigableMap<String, Pin> pins = new TreeMap<>();
    final NavigableMap<String, Covered> cases = new TreeMap<>();

    /** For people: the library and how it was judged. */
    String library = "";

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
        return covered != null && covered.digest().equals(Covered.of(result).digest());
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

    /**
     * The findings whose answers are a matter of chance. A case with several causes says so of one only if the cause has
     * no steady case.
     */
    Set<String> chancyFindings() {
        Set<String> chancy = new TreeSet<>();
        casesByFinding().forEach((finding, ids) -> {
            List<Pin> own =
                    ids.stream().map(id -> Objects.requireNonNull(pins.get(id))).toList();
            if (own.stream().allMatch(Pin::varies)
                    || own.stream()
                            .anyMatch(pin -> pin.varies() && pin.findings().size() == 1)) {
                chancy.add(finding);
            }
        });
        return chancy;
    }
}
