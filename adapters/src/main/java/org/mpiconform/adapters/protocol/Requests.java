package org.mpiconform.adapters.protocol;

import java.time.Duration;
import java.util.List;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Lowering;
import org.mpiconform.model.program.Operand;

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
        for (int index = 0; index < script.length(); index++) {
            Step step = steps.get(index);
            out.raw("step").number(index).raw(' ');
            if (step.binding() != Binding.C) {
                out.raw(step.binding().word()).raw(':');
            }
            out.raw(step.call().word()).word(step.form().name()).number(limits.processorMillis(script, index));
            if (step.call().procedure().isPresent()) {
                Lowering.of(script, index, rank).forEach(instruction -> append(out, instruction));
            } else {
                appendForHandler(out, script, index, rank);
            }
            out.raw('\n');
        }
        out.raw("end").number(steps.size() - 1).raw('\n');
    }

    private static void appendForHandler(WireWriter out, Script script, int index, int rank) {
        for (Value argument : script.program().steps().get(index).arguments().get(rank)) {
            if (!argument.equals(Value.COMM_WORLD)) {
                out.value(argument);
            }
        }
        List<Plan> plans = script.plans().get(index);
        if (plans != null) {
            appendPlan(out, plans.get(rank));
        }
    }

    private static void append(WireWriter out, Instruction instruction) {
        out.open();
        if (instruction instanceof Instruction.Invoke invoke) {
            out.word("call").word(invoke.cName());
            invoke.operands().forEach(operand -> append(out, operand));
        } else if (instruction instanceof Instruction.Commit commit) {
            out.word("commit").value(commit.type());
        } else if (instruction instanceof Instruction.Reserve reserve) {
            append(out.word("reserve"), reserve.buffer());
            appendArena(out, reserve.arena());
            out.number(reserve.numbered() ? 1 : 0);
        } else if (instruction instanceof Instruction.RequireWithin require) {
            append(out.word("within"), require.buffer());
            out.number(require.displacement())
                    .number(require.inBytes() ? 1 : 0)
                    .number(require.count())
                    .value(require.type());
        } else if (instruction instanceof Instruction.Passes passes) {
            out.word("passes")
                    .number(passes.sources().low())
                    .number(passes.sources().high())
                    .number(passes.bits() ? 1 : 0)
                    .number(passes.least());
            passes.body().forEach(each -> append(out, each));
        } else if (instruction instanceof Instruction.Observe observe) {
            append(out.word("observe").word(observe.sort().name()), observe.operand());
        } else {
            out.word("agree");
        }
        out.close();
    }

    private static void append(WireWriter out, Operand operand) {
        if (operand instanceof Operand.Local local) {
            out.word(Wire.LOCAL + local.slot());
        } else {
            out.value(((Operand.Given) operand).value());
        }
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
        out.open().number(arena.span().low()).number(arena.span().high()).number(arena.absolute() ? 1 : 0);
        if (arena.isSparse()) {
            out.open();
            arena.stretches().forEach(stretch -> out.number(stretch.low()).number(stretch.high()));
            out.close();
        }
        out.close();
    }
}
