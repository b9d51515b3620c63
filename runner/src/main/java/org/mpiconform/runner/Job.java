package org.mpiconform.runner;

import java.util.List;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;

/**
 * A case with its memory planned.
 *
 * @param traces what the model expects before the library has spoken
 */
record Job(Case subject, Script script, List<Trace> traces) {
    static Job of(Case subject, Model model) {
        Program program = subject.program();
        List<Trace> traces = model.expect(program);
        return new Job(subject, model.script(program, traces), traces);
    }

    /** Whether it is a correct program by the letter, which this platform can run. */
    boolean isCorrect() {
        return traces.get(0).stop().isEmpty();
    }
}
