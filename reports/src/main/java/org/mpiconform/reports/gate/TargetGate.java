package org.mpiconform.reports.gate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mpiconform.reports.console.Page;
import org.mpiconform.reports.recorded.RecordedCase;
import org.mpiconform.reports.recorded.RecordedObservation;
import org.mpiconform.reports.recorded.RecordedStance;
import org.mpiconform.reports.recorded.RecordedTarget;
import org.mpiconform.reports.results.Scope;
import org.mpiconform.reports.results.Verdict;
import org.mpiconform.reports.results.WrongAnswers;

/** Holds one target's results against what is known of it. */
final class TargetGate {
    private final Known known;
    private final RecordedTarget run;
    private final Map<String, SortedSet<String>> causes;
    private final Set<String> chancy;
    private final Set<String> newer = new TreeSet<>();
    private final List<Change> changes = new ArrayList<>();

    /** The known findings that have failed a case in this run. */
    private final Set<String> alive = new HashSet<>();

    private int supported;

    TargetGate(Known known, RecordedTarget run) {
        this.known = known;
        this.run = run;
        this.causes = run.findingsByCase();
        this.chancy = known.chancyFindings();
        known.pins.forEach((id, pin) -> {
            RecordedCase now = run.cases().get(id);
            if (now != null && now.verdict() == Verdict.VIOLATION) {
                alive.addAll(pin.findings());
            }
        });
    }

    /** Where the baseline does not have the target, nothing is excused. */
    static List<Change> unknown(RecordedTarget run) {
        Known blank = new Known();
        run.cases().forEach((id, result) -> blank.cases.put(id, Covered.of(result)));
        List<Change> changes = new ArrayList<>(new TargetGate(blank, run).changes(true));
        changes.removeIf(change -> change.kind() != Change.Kind.NEW);
        changes.add(new Change(Change.Kind.NOTE, run.name(), "", "", "the baseline has no target of this name"));
        return changes;
    }

    /** Only a run that has ended can be said to lack a case. */
    List<Change> changes(boolean ended) {
        run.cases().values().stream()
                .filter(result -> result.verdict() != Verdict.ERROR)
                .forEach(this::check);
        if (!newer.isEmpty()) {
            add(Change.Kind.NEWER, "", "", "the baseline has not seen " + Page.counted(newer.size(), "case"));
        }
        if (supported > 0) {
            add(Change.Kind.NEWER, "", "", Page.counted(supported, "case") + " that it has as unsupported ran");
        }
        if (ended) {
            known.cases.forEach(this::checkPresent);
            known.readings.forEach((question, entry) -> checkReading(question, entry.text()));
            noteQuietFindings();
        }
        run.profile().forEach((question, stance) -> {
            if (stance.isDetermined() && !known.readings.containsKey(question)) {
                add(Change.Kind.NEWER, "", "", question + " is read as " + stance.reading());
            }
        });
        return changes;
    }

    private void add(Change.Kind kind, String subject, String cause, String detail) {
        changes.add(new Change(kind, run.name(), subject, cause, detail));
    }

    private void check(RecordedCase result) {
        String id = result.id();
        WrongAnswers now = WrongAnswers.of(result);
        Pin pin = known.pins.get(id);
        if (!known.knows(result)) {
            // No update takes in a case that only ran out of time, so it is no news.
            if (!now.isEmpty() || !Covered.timedOut(result)) {
                newer.add(id);
            }
            if (!now.isEmpty()) {
                add(Change.Kind.NEWER, id, currentCause(id), firstViolation(result));
            }
        } else if (pin == null && !now.isEmpty()) {
            boolean chance = !causesOf(id).isEmpty()
                    && (isKnownRace(result)
                            || causesOf(id).stream()
                                    .allMatch(cause ->
                                            chancy.contains(cause) || (isKinOfChancy(cause) && variesNow(cause))));
            add(chance ? Change.Kind.CHANCE : Change.Kind.NEW, id, currentCause(id), firstViolation(result));
        } else if (pin == null || pin.admits(now)) {
            checkStillRuns(result, pin);
        } else if (now.isEmpty() && !reaches(result, pin)) {
            notRun(result);
        } else {
            departure(result, pin, now);
        }
    }

    private void departure(RecordedCase result, Pin pin, WrongAnswers now) {
        String id = result.id();
        // Garbage can stay the same through all the runs behind a baseline.
        boolean garbage = !result.otherRuns().isEmpty()
                && now.byPlace().keySet().equals(pin.answers().keySet());
        boolean chance = (garbage
                        || pin.findings().stream().anyMatch(each -> chancy.contains(each) && alive.contains(each)))
                && causesOf(id).stream().allMatch(cause -> pin.findings().contains(cause) || isKinOfChancy(cause));
        chance |= isKnownRace(result) && alive.containsAll(pin.findings());
        boolean newCause = !known.findings.keySet().containsAll(causesOf(id));
        Change.Kind kind = chance ? Change.Kind.CHANCE : now.isEmpty() ? Change.Kind.FIXED : Change.Kind.CHANGED;
        add(kind, id, newCause ? currentCause(id) : knownCause(pin), pin.departure(now));
    }

    /** Where ranks race for the shared pointer, the winner decides whether and where a known fault shows. */
    private boolean isKnownRace(RecordedCase result) {
        return known.findings.keySet().containsAll(causesOf(result.id()))
                && result.observations().stream()
                        .anyMatch(each -> each.rank() > 0 && each.call().matches("file_i?(read|write)_shared(_c)?"));
    }

    /** A fault that strikes by chance does not always shrink to one id, but the id's start names its family of calls. */
    private boolean isKinOfChancy(String finding) {
        return chancy.stream().anyMatch(other -> family(other).equals(family(finding)));
    }

    private static String family(String finding) {
        return finding.substring(0, finding.lastIndexOf('-') + 1);
    }

    private boolean variesNow(String id) {
        return run.varies(Objects.requireNonNull(run.findings().get(id)));
    }

    /** Whether the steps that used to fail were made and judged. */
    private static boolean reaches(RecordedCase result, Pin pin) {
        List<RecordedObservation> unsupported = result.with(Verdict.UNSUPPORTED);
        Set<String> judged = result.observations().stream()
                .filter(each -> each.verdict() != Verdict.UNSUPPORTED)
                .map(RecordedObservation::path)
                .collect(Collectors.toSet());
        return unsupported.isEmpty()
                || (!pin.answers().isEmpty()
                        && pin.answers().keySet().stream()
                                .allMatch(place -> judged.contains(place.split("[:@]", 2)[0])));
    }

    private void checkStillRuns(RecordedCase result, @Nullable Pin pin) {
        boolean ranBefore = Objects.requireNonNull(known.cases.get(result.id())).ran();
        boolean ran = result.with(Verdict.UNSUPPORTED).isEmpty();
        if (ran == ranBefore || (pin != null && pin.varies())) {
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
                Covered.timedOut(result) ? Change.Kind.CHANCE : Change.Kind.NOT_RUN,
                result.id(),
                "unsupported",
                result.with(Verdict.UNSUPPORTED).get(0).note());
    }

    /** A catalogue may lose a case that passed without breaking the gates of those who upgrade. */
    private void checkPresent(String id, Covered covered) {
        if (covered.ran() && !run.cases().containsKey(id) && run.covers(covered.file(), id)) {
            boolean catalogue = covered.file().equals(Scope.CATALOGUE);
            add(
                    catalogue && !known.pins.containsKey(id) ? Change.Kind.NOTE : Change.Kind.NOT_RUN,
                    id,
                    "gone from " + (catalogue ? "the catalogue" : covered.file()),
                    "");
        }
    }

    private void checkReading(String question, String pinned) {
        RecordedStance now = run.stance(question);
        boolean whole =
                known.cases.keySet().stream().allMatch(id -> run.cases().containsKey(id) && !newer.contains(id));
        if (now.reading().equals(pinned) || (!whole && now.canBePartOf(question, pinned))) {
            return;
        }
        boolean byNewerCases = now.witnesses().stream().anyMatch(newer::contains);
        add(
                byNewerCases ? Change.Kind.NEWER : Change.Kind.READING,
                question,
                "",
                "was " + pinned + ", is " + now.reading()
                        + (now.witnesses().isEmpty() ? "" : ", as in " + String.join(" and ", now.witnesses())));
    }

    private void noteQuietFindings() {
        known.casesByFinding().forEach((finding, ids) -> {
            boolean quiet = !alive.contains(finding)
                    && ids.stream()
                            .allMatch(id -> run.cases().containsKey(id)
                                    && Objects.requireNonNull(known.pins.get(id))
                                                    .habit()
                                            == Pin.Habit.INTERMITTENT);
            if (quiet) {
                add(
                        Change.Kind.NOTE,
                        "",
                        "",
                        "the intermittent " + finding + " did not show; if it is fixed, delete its entry");
            }
        });
    }

    private Set<String> causesOf(String id) {
        return causes.getOrDefault(id, Collections.emptySortedSet());
    }

    /** Of a case's findings, a new one says most. */
    private String currentCause(String id) {
        return causesOf(id).stream()
                .min(Comparator.comparing(known.findings::containsKey))
                .map(finding ->
                        Objects.requireNonNull(run.findings().get(finding)).summary() + " (" + finding + ")")
                .orElse("");
    }

    private String knownCause(Pin pin) {
        return pin.findings().stream()
                .filter(known.findings::containsKey)
                .min(Comparator.comparing(run.findings()::containsKey))
                .map(finding ->
                        Objects.requireNonNull(known.findings.get(finding)).text() + " (" + finding + ")")
                .orElse("");
    }

    private static String firstViolation(RecordedCase result) {
        return result.with(Verdict.VIOLATION).get(0).complaint();
    }
}
