package org.mpiconform.adapters.protocol;

import java.util.List;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;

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
                appendPlan(out, plans.get(rank));
            }
            out.append('\n');
        }
        out.append("end ").append(steps.size() - 1).append('\n');
    }

    private static void appendPlan(StringBuilder out, Plan plan) {
        out.append(" [");
        appendArena(out, plan.source());
        appendArena(out, plan.destination());
        out.append(" [ ")
                .append(plan.sender().low())
                .append(' ')
                .append(plan.sender().high());
        out.append(" ] ")
                .append(plan.widest())
                .append(plan.bits() ? " 1 " : " 0 ")
                .append(plan.room());
        Wire.append(out, plan.signature());
        Wire.append(out, plan.image());
        out.append(' ').append(plan.imageAt()).append(" ]");
    }

    private static void appendArena(StringBuilder out, Arena arena) {
        out.append(" [ ")
                .append(arena.span().low())
                .append(' ')
                .append(arena.span().high());
        out.append(arena.absolute() ? " 1 ]" : " 0 ]");
    }
}
