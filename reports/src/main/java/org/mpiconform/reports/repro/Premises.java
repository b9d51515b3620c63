package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedObservation;

/**
 * The earlier answers that tell which readings a library follows. A violation that some reading allows is one because
 * these fit only other readings, so its program asks for them first.
 */
final class Premises {
    private final Subject subject;
    private final RecordedObservation shown;
    private final int shownStep;
    private final List<RecordedObservation> answers = new ArrayList<>();
    private List<Trace> traces;

    private Premises(Subject subject, RecordedObservation shown, List<Trace> traces) {
        this.subject = subject;
        this.shown = shown;
        this.shownStep = subject.indexOf(shown.path());
        this.traces = traces;
    }

    /** Picks from all observations of a case those without which one of the traces allows what is shown. */
    static Premises of(
            Subject subject, RecordedObservation shown, List<RecordedObservation> observations, List<Trace> traces) {
        Premises premises = new Premises(subject, shown, traces);
        premises.pick(observations);
        return premises;
    }

    List<RecordedObservation> answers() {
        return answers;
    }

    /** Those that fit the answers. */
    List<Trace> traces() {
        return traces;
    }

    private void pick(List<RecordedObservation> observations) {
        List<RecordedObservation> disputed = observations.stream()
                .filter(earlier -> earlier.verdict() == Verdict.DISPUTED
                        && earlier.value().orElse(null) instanceof Value.Num
                        && subject.indexOf(earlier.path()) < shownStep)
                .toList();
        takeAtTheirWord(disputed.stream()
                .filter(earlier -> stepOf(earlier).outputs().size() == 1
                        && traces.stream().noneMatch(trace -> goesOnFrom(trace, earlier)))
                .toList());
        for (RecordedObservation earlier : disputed) {
            if (admitsShown()) {
                List<Trace> fitting = traces.stream()
                        .filter(trace -> goesOnFrom(trace, earlier))
                        .toList();
                if (!fitting.isEmpty() && fitting.size() < traces.size()) {
                    traces = fitting;
                    answers.add(earlier);
                }
            }
        }
        if (admitsShown()) {
            throw subject.unwritable("the answer is wrong only beside an earlier answer of the library");
        }
    }

    /** Under the library's reading the model may need its answers to go on, and the program must not demand another reading. */
    private void takeAtTheirWord(List<RecordedObservation> given) {
        if (given.isEmpty()) {
            return;
        }
        Outcomes said = new Outcomes(subject.program);
        given.forEach(answer ->
                said.put(subject.indexOf(answer.path()), answer.rank(), Objects.requireNonNull(answer.seen())));
        List<Trace> fitting = subject.model.expect(subject.script, said).stream()
                .filter(trace -> given.stream().allMatch(answer -> goesOnFrom(trace, answer)))
                .toList();
        if (!fitting.isEmpty()) {
            traces = fitting;
            answers.addAll(given);
        }
    }

    /** Whether a trace allows an earlier answer, and reaches the step that is shown. */
    private boolean goesOnFrom(Trace trace, RecordedObservation earlier) {
        return shownStep < trace.answers().size() && admits(answerTo(earlier, trace), earlier);
    }

    /** The bound of {@code MPI_Pack_size} is checked against the same call's increment, which the model does not know. */
    private boolean admitsShown() {
        if (shown.verdict() != Verdict.VIOLATION || shown.value().isEmpty()) {
            return false;
        }
        List<Answer> expected = traces.stream()
                .filter(trace -> shownStep < trace.answers().size())
                .map(trace -> answerTo(shown, trace))
                .toList();
        return expected.stream().noneMatch(Answer::mustRaise)
                && !stepOf(shown).outputs().get(outputOf(shown)).equals("pack_size")
                && expected.stream().anyMatch(answer -> admits(answer, shown));
    }

    private Answer answerTo(RecordedObservation observation, Trace trace) {
        return trace.answers().get(subject.indexOf(observation.path())).get(observation.rank());
    }

    private boolean admits(Answer answer, RecordedObservation observation) {
        return answer.outputs()
                .get(outputOf(observation))
                .admits(observation.value().orElseThrow());
    }

    private Step stepOf(RecordedObservation observation) {
        return subject.step(subject.indexOf(observation.path()));
    }

    private int outputOf(RecordedObservation observation) {
        Step step = stepOf(observation);
        return IntStream.range(0, step.outputs().size())
                .filter(output -> step.idOf(output).equals(observation.step()))
                .findFirst()
                .orElseThrow(() -> subject.unwritable("it has no output " + observation.step()));
    }
}
