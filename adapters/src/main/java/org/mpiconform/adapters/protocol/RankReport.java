package org.mpiconform.adapters.protocol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;

/** What one rank said about one case. */
final class RankReport {
    /** The two places where a probe can fail outside a step's own calls. */
    static final String IN_PROBE = "probe";

    static final String IN_AGREEMENT = "agreement";

    /** What came of the step of that number. */
    record Finished(int step, Outcome outcome) {}

    final long serial;
    final long earlier;
    final List<Finished> outcomes = new ArrayList<>();

    /** The step that was announced and has no outcome, or -1. */
    int open = -1;

    /** The crash or hang that the rank reported before it ended. */
    Outcome.@Nullable Failed death;

    boolean done;
    String trouble = "";

    /** A serial of -1 is for a rank that ended outside any case. */
    RankReport(long serial, long earlier) {
        this.serial = serial;
        this.earlier = earlier;
    }

    /** Throws {@link IllegalArgumentException} if the line has no place in a case. */
    void add(List<Value> line) {
        switch (Wire.text(line, 0)) {
            case "at" -> open = (int) Wire.number(line, 1);
            case "ok" -> close(line, new Outcome.Returned(outputs(line)));
            case "error" -> close(line, new Outcome.Failed(Outcome.How.ERROR, Wire.text(line, 2), Wire.text(line, 3)));
            case "skip" -> close(line, new Outcome.Skipped(Wire.text(line, 2)));
            case "halted" -> open = -1;
            case "crash" -> death = new Outcome.Failed(Outcome.How.CRASH, Wire.text(line, 1), Wire.text(line, 2));
            case "hang" -> death = new Outcome.Failed(Outcome.How.HANG, "", Wire.text(line, 2));
            case "done" -> done = true;
            default -> throw new IllegalArgumentException("unknown reply");
        }
    }

    private static List<Value> outputs(List<Value> line) {
        Value[] outputs = new Value[Math.max(0, line.size() - 2)];
        for (int i = 0; i < outputs.length; i++) {
            outputs[i] = line.get(i + 2);
        }
        return Arrays.asList(outputs);
    }

    private void close(List<Value> line, Outcome outcome) {
        if (Wire.number(line, 1) != open) {
            throw new IllegalArgumentException("the step was not announced");
        }
        outcomes.add(new Finished(open, outcome));
        open = -1;
    }
}
