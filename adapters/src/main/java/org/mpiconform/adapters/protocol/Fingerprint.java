package org.mpiconform.adapters.protocol;

import java.util.List;
import java.util.Set;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

/**
 * All on which a probe's answers depend: the calls, their arguments and their memory, but not the instructions that make
 * them. Observations files keep a digest of this text, so it is a part of their format.
 */
public final class Fingerprint {
    /** Arguments that a case leaves out as a rule, and that format 1 did not have. */
    private static final Set<Value> USUAL = Set.of(Value.COMM_WORLD, new Value.Sym("FENCE"));

    private Fingerprint() {}

    public static String of(Script script, int rank) {
        WireWriter out = new WireWriter();
        List<Step> steps = script.program().steps();
        for (int index = 0; index < script.length(); index++) {
            Step step = steps.get(index);
            out.raw("step").number(index);
            out.word((step.binding() == Binding.C ? "" : step.binding().word() + ":")
                    + step.call().word());
            out.word(step.form().name()).number(0);
            step.arguments().get(rank).stream()
                    .filter(argument -> !USUAL.contains(argument))
                    .forEach(out::value);
            List<Plan> plans = script.plans().get(index);
            if (plans != null) {
                plan(out, plans.get(rank), step.call() == Call.PACK || step.call() == Call.UNPACK);
            }
            out.raw(';');
        }
        return out.raw("end").number(steps.size() - 1).toString();
    }

    private static void plan(WireWriter out, Plan plan, boolean usesSignature) {
        out.open().arena(plan.source()).arena(plan.destination());
        out.open().number(plan.sender().low()).number(plan.sender().high()).close();
        out.number(plan.widest()).number(plan.bits() ? 1 : 0).number(plan.room());
        out.value(usesSignature ? plan.signature() : Value.list());
        out.value(plan.image()).number(plan.imageAt()).close();
        plan.values().parts().forEach(part -> Instructions.filling(out.arena(part.arena()), part));
    }
}
