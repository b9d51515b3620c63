package org.mpiconform.runner.triage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Observation;
import org.mpiconform.results.OwnCases;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Verdict;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;
import org.mpiconform.runner.judge.Judged;

/**
 * Judges {@code MPI_Finalize}. The processes that run the cases cannot: they are forked copies, or a failing case may
 * have damaged them. So a launch of its own makes each call that has passed once more, and then finalizes.
 */
public final class Finalization {
    private static final int ATTEMPTS = 3;

    /** What it shows: the case that stands for the call, and its finding unless the call could not be made. */
    public record Failure(Judged judged, List<Finding> findings) {}

    private final Bench bench;

    /** By the number of ranks, cases that between them make each call that has passed. */
    private final Map<Integer, List<Case>> samples = new TreeMap<>();

    private final Set<List<Object>> sampled = new HashSet<>();

    public Finalization(Bench bench) {
        this.bench = bench;
        samples.put(1, new ArrayList<>());
    }

    /** The case whose end is the call. */
    public static Case caseOn(int ranks) {
        return CaseParser.parse(
                        "finalize",
                        "case " + OwnCases.id("finalize", ranks) + "\ntitle MPI_Finalize returns\nranks " + ranks
                                + "\nget_address(0)")
                .get(0);
    }

    /** The probe names the function only where it could report the failure itself. */
    public static Outcome named(Outcome seen) {
        return seen instanceof Outcome.Failed failed
                ? new Outcome.Failed(failed.how(), failed.detail(), Observation.FINALIZE)
                : seen;
    }

    /** Is told of each case that was run. */
    public void note(CaseResult result) {
        int ranks = result.subject().ranks();
        List<Case> sample = samples.computeIfAbsent(ranks, key -> new ArrayList<>());
        boolean news = false;
        if (result.verdict() == Verdict.PASS) {
            for (Observation each : result.observations()) {
                news |= sampled.add(
                        List.of(ranks, each.step().call(), each.step().binding()));
            }
        }
        if (news) {
            sample.add(result.subject());
        }
    }

    /** On the fewest ranks on which the call fails, if it does. */
    public Optional<Failure> check() {
        for (Map.Entry<Integer, List<Case>> sample : samples.entrySet()) {
            Optional<Failure> failure = check(sample.getKey(), sample.getValue());
            if (failure.isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }

    private Optional<Failure> check(int ranks, List<Case> sample) {
        Case own = caseOn(ranks);
        List<Case> sequence = new ArrayList<>(sample);
        sequence.add(own);
        Trial trial = bench.finalized(sequence, bench.patientLimit());
        if (!trial.subject().equals(own)) {
            // A case that passed before has failed, so this launch never came to its end.
            sequence = List.of(own);
            trial = bench.finalized(sequence, bench.patientLimit());
        }
        for (int attempt = 1;
                attempt < ATTEMPTS && !trial.judged().result().trouble().isEmpty();
                attempt++) {
            trial = bench.finalized(List.of(own), bench.patientLimit());
        }
        Optional<Symptom> symptom = trial.symptoms().stream().findFirst();
        if (symptom.isEmpty()) {
            return trial.judged().result().trouble().isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Failure(trial.judged(), List.of()));
        }
        Finding finding = finding(trial, symptom.get(), sequence);
        return Optional.of(new Failure(trial.judged(), List.of(finding.withCases(List.of(own.id())))));
    }

    private Finding finding(Trial first, Symptom symptom, List<Case> sequence) {
        Case own = first.subject();
        Function<List<Case>, Optional<List<Case>>> test = candidate -> Optional.of(candidate)
                .filter(some -> some.get(some.size() - 1).equals(own)
                        && bench.finalized(some, bench.limit()).symptoms().contains(symptom));
        Optional<List<Case>> failing = test.apply(List.of(own))
                .or(() -> test.apply(sequence).map(whole -> Sequences.shrink(whole, bench, test)));
        return failing.map(needed -> Describing.recurring(
                        first,
                        symptom,
                        bench.model(),
                        Finding.Confirmation.YES,
                        Recurrence.after(needed.subList(0, needed.size() - 1))))
                .orElseGet(() -> Describing.recurring(
                        first,
                        symptom,
                        bench.model(),
                        Finding.Confirmation.INTERMITTENT,
                        new Recurrence(
                                Recurrence.after(sequence.subList(0, sequence.size() - 1))
                                        .after(),
                                new Recurrence.Rate(1, 2))));
    }
}
