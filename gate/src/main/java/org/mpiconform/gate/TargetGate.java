package org.mpiconform.gate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.catalogue.Revisions;
import org.mpiconform.model.standard.Question;
import org.mpiconform.results.OwnCases;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedStance;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/**
 * Holds one target's results against what is known of it, case by case and answer by answer. Findings only name the
 * changes: how failures were grouped decides nothing here.
 */
final class TargetGate {
    private static final Pin PASSES = new Pin(Pin.Habit.STEADY, Map.of(), Collections.emptySortedSet());

    private final Known known;
    private final int revision;
    private final RecordedTarget run;
    private final Map<String, SortedSet<String>> causes;
    private final List<Change> changes = new ArrayList<>();

    /** The cases that the baseline has not seen. */
    private final Set<String> unseen = new HashSet<>();

    /** The cases that a release since the baseline has added, or judges by other rules. */
    private final Set<String> newer = new HashSet<>();

    private int supported;

    TargetGate(Known known, RecordedTarget run) {
        this.known = known;
        this.revision = known.revision();
        this.run = run;
        this.causes = run.findingsByCase();
    }

    /** Where the baseline does not have the target, nothing is excused. */
    static List<Change> unknown(RecordedTarget run) {
        List<Change> changes = new ArrayList<>(new TargetGate(new Known(), run).changes(true));
        changes.removeIf(change -> change.kind() != Change.Kind.NEW);
        changes.add(new Change(Change.Kind.NOTE, run.name(), "", List.of(), "the baseline has no target of this name"));
        return changes;
    }

    /** Only a run that has ended can be said to lack a case. */
    List<Change> changes(boolean ended) {
        run.cases().values().stream()
                .filter(result -> result.verdict() != Verdict.ERROR)
                .forEach(result -> {
                    if (known.knows(result)) {
                        compare(result, known.pins.getOrDefault(result.id(), PASSES));
                    } else {
                        checkUnseen(result);
                    }
                });
        if (!unseen.isEmpty()) {
            note(Change.Kind.NEWER, "the baseline has not seen " + Page.counted(unseen.size(), "case"));
        }
        if (supported > 0) {
            note(Change.Kind.NEWER, Page.counted(supported, "case") + " that it has as unsupported ran");
        }
        if (ended) {
            boolean whole = known.isCoveredBy(run.cases().keySet());
            known.cases.forEach((id, covered) -> checkPresent(id, covered, whole));
            boolean same = whole && unseen.stream().noneMatch(known.cases::containsKey);
            known.readings.forEach((question, entry) -> checkReading(question, entry.text(), same));
            noteQuietFindings();
        }
        run.profile().forEach((question, stance) -> {
            if (stance.isDetermined() && !known.readings.containsKey(question)) {
                note(Change.Kind.NEWER, question + " is read as " + stance.reading());
            }
        });
        Map<String, Integer> ranks = new HashMap<>();
        run.worstFirst().forEach(finding -> {
            int rank = ranks.size();
            finding.cases().forEach(id -> ranks.putIfAbsent(id, rank));
        });
        changes.sort(Comparator.comparing(change -> ranks.getOrDefault(change.subject(), Integer.MAX_VALUE)));
        return changes;
    }

    private void add(Change.Kind kind, String subject, List<String> under, String detail) {
        changes.add(new Change(kind, run.name(), subject, under, detail));
    }

    private void note(Change.Kind kind, String detail) {
        add(kind, "", List.of(), detail);
    }

    private void checkUnseen(RecordedCase result) {
        String id = result.id();
        if (!OwnCases.include(id)) {
            unseen.add(id);
        }
        if (result.file().equals(Scope.CATALOGUE) && Revisions.of(id) > revision) {
            newer.add(id);
        }
        if (result.verdict() == Verdict.VIOLATION) {
            boolean excused = newer.contains(id);
            add(
                    excused ? Change.Kind.NEWER : Change.Kind.NEW,
                    id,
                    findingsOf(id, PASSES),
                    firstViolation(result) + (excused || OwnCases.include(id) ? "" : " (not in the baseline)"));
        }
    }

    private void compare(RecordedCase result, Pin pin) {
        String id = result.id();
        WrongAnswers now = WrongAnswers.of(result);
        boolean pinned = !pin.equals(PASSES);
        boolean rejudged = NewerRules.explain(
                result, pin, Objects.requireNonNull(known.cases.get(id)).revision());
        if (rejudged) {
            newer.add(id);
        }
        if (pin.admits(now) || pin.admits(withDisputed(result, pin))) {
            checkStillRuns(result, pin);
        } else if (rejudged) {
            add(Change.Kind.NEWER, id, findingsOf(id, pin), pinned ? pin.departure(now) : firstViolation(result));
        } else if (!pinned) {
            add(Change.Kind.NEW, id, findingsOf(id, pin), firstViolation(result));
        } else if (now.isEmpty() && !reaches(result, pin)) {
            notRun(result);
        } else {
            add(
                    variesAtPinnedSteps(result, pin)
                            ? Change.Kind.CHANCE
                            : now.isEmpty() ? Change.Kind.FIXED : Change.Kind.CHANGED,
                    id,
                    findingsOf(id, pin),
                    pin.departure(now));
        }
    }

    /** An answer that only one reading permits is a violation once other cases show another reading, and this run may lack them. */
    private static WrongAnswers withDisputed(RecordedCase result, Pin pin) {
        Set<String> steps = new WrongAnswers(pin.answers()).steps();
        return WrongAnswers.of(result.observations().stream()
                .filter(each -> each.verdict() == Verdict.VIOLATION
                        || (each.verdict() == Verdict.DISPUTED && steps.contains(each.path())))
                .toList());
    }

    /**
     * Garbage can stay the same through all the runs behind a baseline. So a case may depart from its pin if this run has
     * seen it vary, and fail at no other step: by also doing what is pinned, or by giving other wrong values each time.
     */
    private static boolean variesAtPinnedSteps(RecordedCase result, Pin pin) {
        WrongAnswers now = WrongAnswers.of(result);
        List<WrongAnswers> others = result.reruns().otherRuns();
        boolean onlyValues = Stream.concat(now.byPlace().values().stream(), pin.answers().values().stream())
                .noneMatch(WrongAnswers::isFailure);
        return new WrongAnswers(pin.answers()).steps().containsAll(now.steps())
                && (others.stream().anyMatch(pin::admits)
                        || (onlyValues
                                && others.stream()
                                        .anyMatch(other -> other.steps().equals(now.steps()))));
    }

    /** Whether the steps that used to fail were made and judged. */
    private static boolean reaches(RecordedCase result, Pin pin) {
        Set<String> judged = result.observations().stream()
                .filter(each -> each.verdict() != Verdict.UNSUPPORTED)
                .map(RecordedObservation::path)
                .collect(Collectors.toSet());
        return Covered.ran(result)
                || (!pin.answers().isEmpty() && judged.containsAll(new WrongAnswers(pin.answers()).steps()));
    }

    private void checkStillRuns(RecordedCase result, Pin pin) {
        boolean ranBefore = Objects.requireNonNull(known.cases.get(result.id())).ran();
        boolean ran = Covered.ran(result);
        if (ran == ranBefore || (pin.varies() && result.verdict() == Verdict.VIOLATION)) {
            return;
        }
        if (ran) {
            supported++;
        } else {
            notRun(result);
        }
    }

    private void notRun(RecordedCase result) {
        add(
                newer.contains(result.id())
                        ? Change.Kind.NEWER
                        : Covered.timedOut(result) ? Change.Kind.CHANCE : Change.Kind.NOT_RUN,
                result.id(),
                List.of("unsupported"),
                result.with(Verdict.UNSUPPORTED).get(0).note());
    }

    /** A catalogue may lose a case that passed without breaking the gates of those who upgrade. */
    private void checkPresent(String id, Covered covered, boolean whole) {
        if (run.cases().containsKey(id)) {
            return;
        }
        Pin pin = known.pins.getOrDefault(id, PASSES);
        if (OwnCases.include(id)) {
            WrongAnswers none = new WrongAnswers(Map.of());
            if (whole && !pin.admits(none)) {
                add(Change.Kind.FIXED, id, findingsOf(id, pin), pin.departure(none));
            }
        } else if (covered.ran() && run.covers(covered.file(), id)) {
            boolean catalogue = covered.file().equals(Scope.CATALOGUE);
            add(
                    catalogue && pin.equals(PASSES) ? Change.Kind.NOTE : Change.Kind.NOT_RUN,
                    id,
                    List.of("gone from " + (catalogue ? "the catalogue" : covered.file())),
                    "");
        }
    }

    private void checkReading(String question, String pinned, boolean sameCases) {
        RecordedStance now = run.stance(question);
        if (now.reading().equals(pinned) || (!sameCases && now.canBePartOf(question, pinned))) {
            return;
        }
        if (Question.withId(question).isEmpty()) {
            note(Change.Kind.NEWER, question + " is no longer an open question");
            return;
        }
        add(
                now.witnesses().stream().anyMatch(newer::contains) ? Change.Kind.NEWER : Change.Kind.READING,
                question,
                List.of(),
                "was " + pinned + ", is " + now.reading()
                        + (now.witnesses().isEmpty() ? "" : ", as in " + String.join(" and ", now.witnesses())));
    }

    private void noteQuietFindings() {
        known.casesByFinding().forEach((finding, ids) -> {
            if (ids.stream().allMatch(this::isQuiet)) {
                note(
                        Change.Kind.NOTE,
                        "the intermittent " + finding + " did not show; if it is fixed, delete its entry");
            }
        });
    }

    private boolean isQuiet(String id) {
        RecordedCase now = run.cases().get(id);
        return now != null
                && now.verdict() != Verdict.VIOLATION
                && known.pins.getOrDefault(id, PASSES).habit() == Pin.Habit.INTERMITTENT;
    }

    /** What a change in a case is listed under: each of its findings that is new to it; or else the pinned one that has gone. */
    private List<String> findingsOf(String id, Pin pin) {
        List<String> fresh = causes.getOrDefault(id, Collections.emptySortedSet()).stream()
                .filter(finding -> !pin.findings().contains(finding))
                .map(finding ->
                        Objects.requireNonNull(run.findings().get(finding)).summary() + " (" + finding + ")")
                .toList();
        return !fresh.isEmpty()
                ? fresh
                : pin.findings().stream()
                        .filter(known.findings::containsKey)
                        .min(Comparator.comparing(run.findings()::containsKey))
                        .map(finding -> Objects.requireNonNull(known.findings.get(finding))
                                        .text() + " (" + finding + ")")
                        .stream()
                        .toList();
    }

    private static String firstViolation(RecordedCase result) {
        return result.with(Verdict.VIOLATION).get(0).complaint();
    }
}
