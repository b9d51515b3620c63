package org.mpiconform.reports.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.results.Diagnosis;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.RecordedTrial;
import org.mpiconform.results.text.Page;

/**
 * What is known of a finding on a library that does not have it.
 *
 * @param attempt the gravest of those with the finding's smallest cases
 * @param cases those of the finding's cases that the library was given
 * @param wanted how many cases the finding has
 */
record Elsewhere(RecordedTarget target, Attempt attempt, List<RecordedCase> cases, int wanted) {
    /** What came of a smallest case, in the order in which they decide the cell. */
    enum Result {
        FAILS_ALIKE,
        FAILS_OTHERWISE,
        NOT_TRIED,
        /** It passed, but it does not always fail even where the fault is. */
        PASSED_ONCE,
        PASSES,
        NOT_JUDGED
    }

    /** The smallest case of one sighting on this library. */
    record Attempt(Sighting of, Result result, List<RecordedObservation> observations, String reason) {
        Optional<RecordedObservation> alike() {
            return observations.stream()
                    .filter(seen -> isAlike(seen, of.finding()))
                    .findFirst();
        }
    }

    static Elsewhere of(RecordedTarget target, List<Sighting> sightings, Set<String> caseIds) {
        List<RecordedCase> cases = caseIds.stream()
                .flatMap(id -> Stream.ofNullable(target.cases().get(id)))
                .toList();
        return new Elsewhere(
                target,
                sightings.stream()
                        .map(sighting -> attempt(sighting, target, cases))
                        .min(Comparator.comparing(Attempt::result))
                        .orElseThrow(),
                cases,
                caseIds.size());
    }

    /**
     * Where the smallest case is all that it takes, a case that makes the very same calls is as good as a trial.
     * Libraries that ran apart have no other.
     */
    private static Attempt attempt(Sighting sighting, RecordedTarget target, List<RecordedCase> cases) {
        RecordedFinding finding = sighting.finding();
        String code = finding.smallest().code();
        boolean suffices =
                finding.recurrence().after().isEmpty() && !finding.shown().isInFinalize();
        return Stream.concat(
                        target.trials().stream().filter(trial -> trial.finding().equals(finding.id())),
                        cases.stream()
                                .filter(each -> suffices)
                                .map(each -> new RecordedTrial(
                                        target.name(),
                                        finding.id(),
                                        each.verdict(),
                                        each.reason(),
                                        each.lines(),
                                        each.observations())))
                .filter(trial -> trial.smallest().code().equals(code))
                .map(trial -> new Attempt(sighting, result(trial, finding), trial.observations(), trial.reason()))
                .min(Comparator.comparing(Attempt::result))
                .orElse(new Attempt(sighting, Result.NOT_TRIED, List.of(), ""));
    }

    static Result result(RecordedTrial trial, RecordedFinding finding) {
        return switch (trial.verdict()) {
            case VIOLATION ->
                trial.observations().stream().anyMatch(seen -> isAlike(seen, finding))
                        ? Result.FAILS_ALIKE
                        : Result.FAILS_OTHERWISE;
            case ERROR, UNSUPPORTED, UNSPECIFIED -> Result.NOT_JUDGED;
            case PASS, DISPUTED -> {
                // A trial does not end with MPI_Finalize.
                if (finding.shown().isInFinalize() || !getsRight(trial, finding.shown())) {
                    yield Result.NOT_JUDGED;
                }
                yield finding.confirmed() == Finding.Confirmation.INTERMITTENT
                                || !finding.recurrence().equals(Recurrence.ALWAYS)
                        ? Result.PASSED_ONCE
                        : Result.PASSES;
            }
        };
    }

    /** A case can pass on its first calls, and be unspecified by the time it comes to the one that matters. */
    private static boolean getsRight(RecordedTrial trial, RecordedObservation shown) {
        return shown.failure().isPresent()
                ? trial.observations().stream().allMatch(seen -> seen.seen() instanceof Outcome.Returned)
                : trial.observations().stream()
                        .anyMatch(seen -> seen.isAt(shown) && seen.verdict() != Verdict.UNSPECIFIED);
    }

    /** Whether the finding's summary is true of an observation too. One that blames a toolchain or a binding is not. */
    private static boolean isAlike(RecordedObservation seen, RecordedFinding finding) {
        RecordedObservation shown = finding.shown();
        return finding.blames() == Finding.Blame.LIBRARY
                && seen.verdict() == Verdict.VIOLATION
                && seen.step().equals(shown.step())
                && seen.expected().equals(shown.expected())
                && seen.failure().map(Elsewhere::kind).equals(shown.failure().map(Elsewhere::kind));
    }

    private static List<Object> kind(Outcome.Failed failed) {
        return List.of(failed.how(), failed.within(), failed.how() == Outcome.How.ERROR ? failed.detail() : "");
    }

    /** The finding with this library's own answers, if it fails the smallest case in the same way. */
    Optional<Sighting> sighting() {
        RecordedFinding finding = attempt.of.finding();
        return attempt.alike()
                .map(shown -> new Sighting(
                        target,
                        new RecordedFinding(
                                target.name(),
                                finding.id(),
                                finding.summary(),
                                finding.harm(),
                                Finding.Confirmation.NO,
                                finding.blames(),
                                finding.clause(),
                                finding.smallest(),
                                shown,
                                attempt.observations,
                                "",
                                List.of(),
                                List.of(),
                                new Recurrence(finding.recurrence().after(), null),
                                Diagnosis.NONE)));
    }

    private long count(Verdict verdict) {
        return cases.stream().filter(each -> each.verdict() == verdict).count();
    }

    /** Whether it passes the smallest case; or if it has not tried that, all of the finding's cases. */
    boolean passes() {
        return attempt.result == Result.PASSES
                || (attempt.result == Result.NOT_TRIED && wanted > 0 && count(Verdict.PASS) == wanted);
    }

    /** For a list of versions. */
    String verdict() {
        return attempt.result == Result.FAILS_ALIKE
                ? "affected"
                : passes() ? "not affected" : cell().content().spans().get(0).text();
    }

    Cell cell() {
        long failing = count(Verdict.VIOLATION);
        long judged = failing + count(Verdict.PASS) + count(Verdict.DISPUTED);
        String others = failing == 0 ? "" : "; fails " + failing + " of " + Page.counted(judged, "case");
        Cell.Tone unsure = failing == 0 ? Cell.Tone.QUIET : Cell.Tone.ODD;
        return switch (attempt.result) {
            case FAILS_ALIKE -> Cell.of(Cell.Tone.BAD, "smallest case");
            case FAILS_OTHERWISE -> Cell.of(Cell.Tone.ODD, "fails otherwise");
            case NOT_TRIED ->
                Cell.of(
                        unsure,
                        "not tried"
                                + (failing == 0 && judged > 0 ? "; passes " + Page.counted(judged, "case") : others));
            case PASSED_ONCE -> Cell.of(unsure, "passed once" + others);
            case PASSES ->
                2 * failing > judged
                        ? Cell.of(Cell.Tone.ODD, "smallest passes" + others)
                        : Cell.of(Cell.Tone.GOOD, "absent" + others);
            case NOT_JUDGED -> Cell.of(unsure, "not judged" + others);
        };
    }

    /** What the cell has no room for. */
    Optional<String> remark() {
        String subject = "the smallest case of " + attempt.of.target().name();
        return switch (attempt.result) {
            case FAILS_OTHERWISE ->
                attempt.observations.stream()
                        .filter(seen -> seen.verdict() == Verdict.VIOLATION)
                        .findFirst()
                        .map(seen -> subject + " fails at " + seen.complaint());
            case NOT_JUDGED ->
                Optional.of(subject + " is not judged: "
                        + (attempt.of.finding().shown().isInFinalize()
                                ? "MPI_Finalize is judged only after a library's own cases"
                                : attempt.reason.isEmpty()
                                        ? "the standard does not decide the answer here"
                                        : attempt.reason));
            default -> Optional.empty();
        };
    }
}
