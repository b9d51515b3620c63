package org.mpiconform.adapters.protocol;

import java.util.List;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

/** Writes a script as the lines that one rank's probe reads. */
final class Requests {
    private Requests() {}

    static void appendCase(StringBuilder out, Script script, int rank, long serial, Limits limits) {
        out.append("case ")
                .append(serial)
                .append(' ')
                .append(limits.perStep().toSeconds())
                .append(limits.yielding() ? " YIELD" : "")
                .append('\n');
        List<Step> steps = script.program().steps();
        for (int index = 0; index < script.length(); index++) {
            Step step = steps.get(index);
            out.append("step ")
                    .append(index)
                    .append(' ')
                    .append(step.binding() == Binding.C ? "" : step.binding().word() + ":")
                    .append(step.call().word())
                    .append(' ')
                    .append(step.form())
                    .append(' ')
                    .append(limits.processorMillis(script, index));
            step.arguments().get(rank).forEach(argument -> Wire.append(out, argument));
            List<Plan> plans = script.plans().get(index);
            if (plans != null) {
                Wire.append(out, plan(plans.get(rank)));
            }
            out.append('\n');
        }
        out.append("end ").append(steps.size() - 1).append('\n');
    }

    private static Value plan(Plan plan) {
        return Value.list(
                arena(plan.source()),
                arena(plan.destination()),
                Value.numbers(plan.sender().low(), plan.sender().high()),
                Value.of(plan.widest()),
                Value.of(plan.bits() ? 1 : 0),
                Value.of(plan.room()),
                plan.signature(),
                plan.image(),
                Value.of(plan.imageAt()));
    }

    private static Value arena(Arena arena) {
        return Value.numbers(arena.span().low(), arena.span().high(), arena.absolute() ? 1 : 0);
    }
}
