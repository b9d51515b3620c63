package org.mpiconform.gate;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.standard.Question;
import org.mpiconform.results.OwnCases;
import org.mpiconform.results.Tested;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedStance;
import org.mpiconform.results.recorded.RecordedTarget;

/** Brings what is known of one target up to date with one run of it, or several. */
final class Acceptance {
    private final String name;
    private final Known known;
    private final List<RecordedTarget> runs;
    private final List<Map<String, SortedSet<String>>> causes;

    private final int revision;

    Acceptance(String name, Known known, List<RecordedTarget> runs, int revision) {
        this.revision = revision;
        this.name = name;
        this.known = known;
        this.runs = runs;
        this.causes = runs.stream().map(RecordedTarget::findingsByCase).toList();
    }

    /** Returns what people had written on the entries that are gone. */
    List<String> apply() {
        Tested tested = runs.get(0).tested();
        known.library = Known.describe(tested);
        for (RecordedTarget run : runs) {
            known.otherPlacement(run.tested()).ifPresent(why -> {
                throw new BadInput(why);
            });
            run.tested()
                    .placement()
                    .ifPresent(now -> known.placement =
                            Optional.of(known.placement.map(now::and).orElse(now)));
        }
        Map<String, List<String>> before = known.casesByFinding();
        Set<String> ids = new TreeSet<>();
        runs.forEach(run -> ids.addAll(run.cases().keySet()));
        known.cases
                .entrySet()
                .removeIf(each -> !ids.contains(each.getKey())
                        && !OwnCases.include(each.getKey())
                        && runs.stream()
                                .anyMatch(run -> run.covers(each.getValue().file(), each.getKey())));
        boolean whole = known.isCoveredBy(ids);
        known.cases.keySet().removeIf(id -> whole && OwnCases.include(id) && !ids.contains(id));
        known.pins.keySet().retainAll(known.cases.keySet());
        ids.forEach(this::acceptCase);
        return written(name, acceptFindings(before), acceptReadings(whole));
    }

    private void acceptCase(String id) {
        List<RecordedCase> results = runs.stream()
                .flatMap(run -> Stream.ofNullable(run.cases().get(id)))
                .toList();
        List<WrongAnswers> answers = results.stream()
                .flatMap(each -> Stream.concat(Stream.of(WrongAnswers.of(each)), each.reruns().otherRuns().stream()))
                .toList();
        boolean failed = !answers.stream().allMatch(WrongAnswers::isEmpty);
        if (!failed && results.stream().anyMatch(Covered::timedOut) && known.knows(results.get(0))) {
            // The machine may have been busy, so what is known of the case stands.
            known.cases.computeIfPresent(id, (key, was) -> new Covered(was.file(), was.digest(), was.ran(), revision));
            return;
        }
        Pin old = known.knows(results.get(0)) ? known.pins.get(id) : null;
        known.cases.put(
                id,
                results.stream()
                        .map(each -> Covered.of(each, revision))
                        .min(Comparator.comparing(Covered::ran))
                        .orElseThrow());
        SortedSet<String> findings = new TreeSet<>();
        causes.forEach(run -> findings.addAll(run.getOrDefault(id, Collections.emptySortedSet())));
        // That a failure varies may have taken many runs to learn, and one quiet run does not disprove it.
        if (old != null && old.varies() && answers.stream().allMatch(old::admits)) {
            known.pins.put(id, new Pin(old.habit(), old.answers(), failed ? findings : old.findings()));
        } else if (failed) {
            known.pins.put(id, Pin.of(answers, findings));
        } else {
            known.pins.remove(id);
        }
    }

    /** Returns the entries that are gone. One whose cases now have other findings hands its notes to the one that has most. */
    private Map<String, Entry> acceptFindings(Map<String, List<String>> before) {
        runs.forEach(run -> run.findings()
                .forEach((id, finding) -> known.findings.merge(
                        id, Entry.blank(finding.summary()), (old, fresh) -> old.saying(fresh.text()))));
        Map<String, Entry> gone = new TreeMap<>(known.findings);
        gone.keySet().removeAll(known.casesByFinding().keySet());
        known.findings.keySet().removeAll(gone.keySet());
        gone.entrySet().removeIf(old -> {
            Optional<String> heir = before.getOrDefault(old.getKey(), List.of()).stream()
                    .flatMap(id -> Stream.ofNullable(known.pins.get(id)))
                    .flatMap(pin -> pin.findings().stream())
                    .filter(known.findings::containsKey)
                    .collect(Collectors.groupingBy(id -> id, TreeMap::new, Collectors.counting()))
                    .entrySet()
                    .stream()
                    // A finding that such a case had before is another cause, and not this one renamed.
                    .filter(each -> Collections.disjoint(
                            before.getOrDefault(each.getKey(), List.of()),
                            before.getOrDefault(old.getKey(), List.of())))
                    .max(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey);
            heir.ifPresent(id -> known.findings.computeIfPresent(id, (key, entry) -> entry.with(old.getValue())));
            return heir.isPresent();
        });
        return gone;
    }

    /** Returns the entries that are gone. */
    private Map<String, Entry> acceptReadings(boolean whole) {
        Map<String, Entry> gone = new TreeMap<>();
        known.readings.forEach((question, entry) -> {
            if (Question.withId(question).isEmpty()) {
                gone.put(question, entry);
            }
        });
        known.readings.keySet().removeAll(gone.keySet());
        Map<String, RecordedStance> profile = new TreeMap<>();
        runs.forEach(run -> run.profile()
                .forEach(
                        (question, stance) -> profile.merge(question, stance, (one, two) -> one.merge(question, two))));
        profile.forEach((question, stance) -> {
            Entry old = known.readings.get(question);
            if (old != null && !whole && stance.canBePartOf(question, old.text())) {
                return;
            }
            if (stance.isDetermined()) {
                known.readings.put(
                        question, old == null ? Entry.blank(stance.reading()) : old.saying(stance.reading()));
            } else if (old != null) {
                gone.put(question, old);
                known.readings.remove(question);
            }
        });
        return gone;
    }

    static List<String> written(String target, Map<String, Entry> findings, Map<String, Entry> readings) {
        return Stream.concat(findings.entrySet().stream(), readings.entrySet().stream())
                .flatMap(entry ->
                        entry.getValue().written().stream().map(line -> target + " " + entry.getKey() + ": " + line))
                .toList();
    }
}
