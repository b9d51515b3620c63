package org.mpiconform.runner.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Expectation;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.Readings;
import org.mpiconform.results.Judgement;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Verdict;

/** One observation held against each of some traces. */
final class Comparison {
    private final List<Trace> traces;
    private final int index;
    private final Step step;
    private final int rank;
    private final int output;
    private final Outcome seen;
    private final List<Fit> fits;

    Comparison(List<Trace> traces, int index, Step step, int rank, int output, Outcome seen) {
        this.traces = traces;
        this.index = index;
        this.step = step;
        this.rank = rank;
        this.output = output;
        this.seen = seen;
        this.fits = new ArrayList<>(traces.size());
        traces.forEach(trace -> fits.add(Fit.of(expectation(trace), seen, output)));
    }

    Comparison against(List<Trace> others) {
        return new Comparison(others, index, step, rank, output, seen);
    }

    boolean any(Fit fit) {
        return fits.contains(fit);
    }

    boolean all(Fit fit) {
        return Collections.frequency(fits, fit) == fits.size();
    }

    private Stream<Trace> where(Predicate<Fit> test) {
        return IntStream.range(0, traces.size())
                .filter(i -> test.test(fits.get(i)))
                .mapToObj(traces::get);
    }

    /** Whether, under readings that the case has not ruled out, the standard has no answer to hold against this one. */
    boolean excusedAmong(List<Trace> live) {
        return where(fit -> fit == Fit.FREE || fit == Fit.BEYOND)
                .anyMatch(trace -> live.stream().anyMatch(other -> Readings.agree(trace.readings(), other.readings())));
    }

    List<Trace> notWrongAmong(List<Trace> live) {
        Set<Set<Reading>> possible = possible();
        return live.stream()
                .filter(trace -> possible.contains(trace.readings()))
                .toList();
    }

    Set<Set<Reading>> possible() {
        return where(fit -> fit != Fit.WRONG).map(Trace::readings).collect(Collectors.toSet());
    }

    private Expectation expectation(Trace trace) {
        return trace.at(index, rank).beside(seen);
    }

    private List<Clause> clauses(Trace trace) {
        if (seen instanceof Outcome.Failed failed && failed.within().equals(Observation.FINALIZE)) {
            return List.of(Clause.FINALIZE);
        }
        List<Clause> clauses = expectation(trace).clauses(output);
        return clauses.isEmpty() ? List.of(failingCall().clause()) : clauses;
    }

    /** The last step makes whichever calls free what the case has made. */
    private Call failingCall() {
        if (step.call() != Call.END || !(seen instanceof Outcome.Failed failed)) {
            return step.call();
        }
        return Arrays.stream(Call.values())
                .filter(call -> call.cName().equals(failed.within()))
                .findFirst()
                .orElse(step.call());
    }

    Judgement simply(Verdict verdict, String note) {
        return Judgement.of(verdict, clauses(traces.get(0)), note);
    }

    Judgement disputed() {
        Map<Reading, String> byReading = new EnumMap<>(Reading.class);
        List<Reading> fitting = new ArrayList<>();
        Set<Clause> clauses = new LinkedHashSet<>(clauses(traces.get(0)));
        for (Question question : Readings.deciding(IntStream.range(0, traces.size())
                .mapToObj(i -> Map.entry(traces.get(i).readings(), fits.get(i)))
                .toList())) {
            for (Reading reading : question.readings()) {
                Predicate<Trace> under = trace -> Readings.agree(trace.readings(), Set.of(reading));
                byReading.put(reading, describe(traces.stream().filter(under)));
                clauses.add(reading.clause());
                if (where(fit -> fit != Fit.WRONG).anyMatch(under)) {
                    fitting.add(reading);
                }
            }
        }
        return new Judgement(Verdict.DISPUTED, List.copyOf(clauses), "", "", byReading, fitting);
    }

    Judgement violation(List<Trace> live) {
        Trace first = live.get(0);
        String note = "";
        if (output != Observation.WHOLE && expectation(first) instanceof Answer answer && !answer.mustRaise()) {
            note = answer.outputs()
                    .get(output)
                    .objectionTo(((Outcome.Returned) seen).outputs().get(output))
                    .orElse("");
        }
        String other = any(Fit.RIGHT)
                ? " (going by the library's earlier answers here; this one fits another reading, and none fits both)"
                : "";
        return new Judgement(
                Verdict.VIOLATION, clauses(first), describe(live.stream()) + other, note, Map.of(), List.of());
    }

    private String describe(Stream<Trace> some) {
        return some.map(trace -> expectation(trace).describe(output)).distinct().collect(Collectors.joining(" or "));
    }
}
