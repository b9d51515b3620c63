package org.mpiconform.runner;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;
import org.mpiconform.runner.judge.AnswerKey;

/**
 * A case with its memory planned.
 *
 * @param traces what the model expects before the library has spoken
 * @param key to those, unless the library's answers may change them
 */
record Job(
        Case subject,
        Script script,
        List<Trace> traces,
        @Nullable AnswerKey key) {
    static Job of(Case subject, Model model) {
        Program program = subject.program();
        List<Trace> traces = model.expect(program);
        return new Job(
                subject,
                model.script(program, traces),
                traces,
                model.holdsAnyway(traces) ? AnswerKey.of(traces) : null);
    }

    /** Whether it is a correct program by the letter, which this platform can run. */
    boolean isCorrect() {
        return traces.get(0).stop().isEmpty();
    }
}
