package org.mpiconform.runner.bundle;

import java.util.List;
import org.mpiconform.adapters.protocol.Report;
import org.mpiconform.adapters.protocol.Transcript;
import org.mpiconform.model.call.Program;

/**
 * One run of a case by a bundle's script.
 *
 * @param state {@code done}; {@code died} as the probe reported; {@code silent}; or {@code killed} with no word from it
 * @param replies for each rank, its lines with semicolons between them
 */
public record Attempt(String state, List<String> replies) {
    public boolean isDone() {
        return state.equals("done");
    }

    public Report report(Program program) {
        return Transcript.report(program, replies.stream().map(Line::parts).toList(), state.equals("silent"));
    }
}
