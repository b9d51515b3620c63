package org.mpiconform.adapters.protocol;

import java.time.Duration;
import java.util.List;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;

/** Writes a script as the lines that one rank's probe reads. */
final class Requests {
    private Requests() {}

    static void appendCase(WireWriter out, Script script, int rank, long serial, Limits limits) {
        out.raw("case").number(serial).number(limits.perStep().toSeconds());
        long lag = limits.lagMillis(rank, script.program().ranks());
        if (lag > 0) {
            out.word("LAG").number(lag);
        }
        if (limits.haste() != Limits.Haste.NONE) {
            out.word(limits.haste().name());
        }
        out.raw('\n');
        List<Step> steps = script.program().steps();
        for (int index = 0; index < script.length(); index++) {
            Step step = steps.get(index);
            out.raw("step").number(index).raw(' ');
            if (step.binding() != Binding.C) {
                out.raw(step.binding().word()).raw(':');
            }
            out.raw(step.call().word())
                    .word(step.form().name())
                    .number(limits.processorMillis(script, index))
                    .values(step.arguments().get(rank));
            List<Plan> plans = script.plans().get(index);
            if (plans != null) {
                appendPlan(out, plans.get(rank));
            }
            out.raw('\n');
        }
        out.raw("end").number(steps.size() - 1).raw('\n');
    }

    static void appendFinalize(WireWriter out, long serial, Duration limit) {
        out.raw("case").number(serial).number(limit.toSeconds()).raw("\nfinalize 0\n");
    }

    private static void appendPlan(WireWriter out, Plan plan) {
        out.open();
        appendArena(out, plan.source());
        appendArena(out, plan.destination());
        out.open().number(plan.sender().low()).number(plan.sender().high()).close();
        out.number(plan.widest()).number(plan.bits() ? 1 : 0).number(plan.room());
        out.value(plan.signature()).value(plan.image()).number(plan.imageAt()).close();
    }

    private static void appendArena(WireWriter out, Arena arena) {
        out.open()
                .number(arena.span().low())
                .number(arena.span().high())
                .number(arena.absolute() ? 1 : 0)
                .close();
    }
}
