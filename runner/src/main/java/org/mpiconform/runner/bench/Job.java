package org.mpiconform.runner.bench;

import java.util.List;
import java.util.OptionalInt;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;

/**
 * A case with its memory planned.
 *
 * @param traces what the model expects before the library has spoken
 * @param first the rank that gets a head start, if any does
 */
public record Job(Case subject, Script script, List<Trace> traces, OptionalInt first) {

    public static Job of(Case subject, Model model) {
        Program program = subject.program();
        List<Trace> traces = model.expect(program);
        return new Job(subject, model.script(program, traces), traces, OptionalInt.empty());
    }

    public Job ledBy(int rank) {
        return new Job(subject, script, traces, OptionalInt.of(rank));
    }

    /** Whether ranks compete for the shared file pointer, so that the answers depend on which comes first. */
    public boolean isRace() {
        return subject.ranks() > 1
                && script.program().steps().stream()
                        .flatMap(step -> step.call().access().stream())
                        .anyMatch(access -> access.positioning() == Access.Positioning.SHARED && !access.collective());
    }

    /** Whether it is a correct program by the letter, which this platform can run. */
    public boolean isCorrect() {
        return traces.get(0).stop().isEmpty();
    }
}
