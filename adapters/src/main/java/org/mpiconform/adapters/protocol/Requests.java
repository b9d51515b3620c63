package org.mpiconform.adapters.protocol;

import java.time.Duration;
import java.util.List;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Lowering;

/** Writes a script as the lines that one rank's probe reads. */
final class Requests {
    private Requests() {}

    static void appendCase(WireWriter out, Script script, int rank, long serial, Limits limits) {
        out.raw("case").number(serial).number(limits.perStep(script).toSeconds());
        long lag = limits.lagMillis(rank, script.program().ranks());
        if (lag > 0) {
            out.word("LAG").number(lag);
        }
        if (limits.haste() != Limits.Haste.NONE) {
            out.word(limits.haste().name());
        }
        out.raw('\n');
        List<Step> steps = script.program().steps();
        List<List<Instruction>> program = Lowering.of(script, rank);
        Instructions instructions = new Instructions(out, script.program().ranks());
        for (int index = 0; index < script.length(); index++) {
            Step step = steps.get(index);
            out.raw("step").number(index).word(step.binding().word());
            out.number(limits.processorMillis(script, index)).number(limits.millisAfterFailure(step.call()));
            instructions.write(program.get(index));
            out.raw('\n');
        }
        out.raw("end").number(steps.size() - 1);
        instructions.write(program.get(script.length()));
        out.raw('\n');
    }

    static void appendFinalize(WireWriter out, long serial, Duration limit) {
        out.raw("case").number(serial).number(limit.toSeconds()).raw("\nfinalize 0\n");
    }
}
