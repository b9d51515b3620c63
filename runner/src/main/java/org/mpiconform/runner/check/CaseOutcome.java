package org.mpiconform.runner.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Readings;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedSite;
import org.mpiconform.results.recorded.RecordedTarget;

/** What the result of a case says about an operation that it stands for. */
record CaseOutcome(Cases.Planned planned, Operation operation, RecordedTarget results, SortedSet<String> findings) {
    static Verdicts.Verdict ofErroneous(Cases.Planned planned) {
        Trace trace = planned.traces().get(0);
        Stop stop = trace.stop().orElseThrow();
        return new Verdicts.Verdict(
                RecordedSite.Outcome.PROGRAM_ERROR,
                stop.reason(),
                stop.clauses().get(0).id(),
                List.of(),
                "",
                planned.subject().id());
    }

    Verdicts.Verdict verdict() {
        RecordedCase result = results.cases().get(planned.subject().id());
        if (result == null || result.verdict() == Verdict.ERROR) {
            return notJudged("its case could not be run" + (result == null ? "" : ": " + result.reason()));
        }
        Set<String> paths = ownPaths();
        List<RecordedObservation> own = result.observations().stream()
                .filter(each -> paths.contains(each.path()))
                .toList();
        Optional<RecordedObservation> wrong = Stream.concat(
                        own.stream(),
                        result.observations().stream()
                                .filter(each -> each.failure().isPresent()))
                .filter(each -> each.verdict() == Verdict.VIOLATION)
                .findFirst();
        if (wrong.isPresent()) {
            return verdict(
                    RecordedSite.Outcome.LIBRARY_DEFECT,
                    wrong.get().complaint(),
                    wrong.get().clauses().get(0),
                    List.copyOf(findings));
        }
        return unjudged(result, own)
                .map(this::notJudged)
                .or(() -> byReading(own))
                .orElseGet(() -> operation.fidelity() == Operation.Fidelity.GUESSED
                        ? notJudged(operation.note())
                        : verdict(RecordedSite.Outcome.CLEAN, "", "", List.of()));
    }

    /** The steps of the operation itself, and not those that make its types, which have sites of their own. */
    private Set<String> ownPaths() {
        Case subject = planned.subject();
        String last = Integer.toString(subject.statements().size());
        return subject.program().steps().stream()
                .filter(step -> step.call().result() != Sort.TYPE || step.path().equals(last))
                .map(Step::path)
                .collect(Collectors.toSet());
    }

    private Optional<String> unjudged(RecordedCase result, List<RecordedObservation> own) {
        if (!result.with(Verdict.UNSUPPORTED).isEmpty()) {
            return Optional.of(result.with(Verdict.UNSUPPORTED).get(0).note());
        }
        Call call = operation.ops().get(0).call;
        if (result.verdict() == Verdict.VIOLATION && call != Call.TYPE_COMMIT && call != Call.TYPE_FREE) {
            return Optional.of("it uses a type to which the library gives the wrong size or bounds ("
                    + String.join(", ", findings) + ")");
        }
        return planned.traces().stream().allMatch(trace -> trace.stop().isPresent())
                ? planned.traces().get(0).stop().map(stop -> "the standard does not decide it: " + stop.reason())
                : own.stream()
                        .filter(each -> each.verdict() == Verdict.UNSPECIFIED
                                && !each.note().isEmpty()
                                && questionsOfStops().isEmpty())
                        .findFirst()
                        .map(each -> "the standard does not decide it: " + each.note());
    }

    /** Those whose readings decide whether the program is correct at all. */
    private List<String> questionsOfStops() {
        return Readings.deciding(planned.traces().stream()
                        .map(trace -> Map.entry(trace.readings(), trace.stop().isPresent()))
                        .toList())
                .stream()
                .map(Question::id)
                .toList();
    }

    private Optional<Verdicts.Verdict> byReading(List<RecordedObservation> own) {
        List<String> questions = Stream.concat(
                        questionsOfStops().stream(),
                        own.stream()
                                .filter(each -> each.verdict() == Verdict.DISPUTED)
                                .flatMap(each -> each.readings().stream())
                                .map(RecordedObservation.Alternative::question))
                .distinct()
                .toList();
        return questions.stream()
                .findFirst()
                .flatMap(Question::withId)
                .map(question -> verdict(RecordedSite.Outcome.READING_DEPENDENT, question.text(), "", questions));
    }

    private Verdicts.Verdict notJudged(String reason) {
        return Verdicts.Verdict.notJudged(reason, planned.subject().id());
    }

    private Verdicts.Verdict verdict(RecordedSite.Outcome outcome, String reason, String clause, List<String> ids) {
        return new Verdicts.Verdict(
                outcome,
                reason,
                clause,
                ids,
                operation.note(),
                planned.subject().id());
    }
}
