package org.mpiconform.adapters.jvm;

import java.util.List;
import java.util.function.Supplier;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Block;

/** The memory of a call that moves data, and where its bytes went. It is that of a plan. */
public final class Memory {
    /** Is told of so many values of one basic type. */
    public interface Run {
        void of(long times, Value type, long size);
    }

    public final Region source;
    public final Region destination;
    public final Block packed;
    private final List<Value> plan;
    private final Numbering numbering;

    public Memory(Supplier<Block> anchored, List<Value> plan) {
        this.plan = plan;
        source = new Region(anchored, plan.get(0), true);
        destination = new Region(anchored, plan.get(1), false);
        List<Value> sender = ((Value.Items) plan.get(2)).items();
        numbering = new Numbering(
                new Span(Wire.number(sender, 0), Wire.number(sender, 1)),
                1,
                Wire.number(plan, 3),
                Wire.number(plan, 4) != 0,
                1);
        packed = Region.allocate(Wire.number(plan, 5));
    }

    /** Use as {@code while (memory.nextPass()) the call}. */
    public boolean nextPass() {
        return numbering.beginPass(List.of(source, destination), List.of(destination));
    }

    public Value moves() {
        return destination.origins(numbering);
    }

    /** For a call that converts values: the source is given byte for byte. */
    public void loadImage() {
        source.clear();
        destination.clear();
        Images.load(source, plan.get(7), Wire.number(plan, 8));
    }

    public Value image() {
        return Images.observe(destination);
    }

    /** Goes through the signature of the message. */
    public void eachRun(Run run) {
        eachRun(plan.get(6), run);
    }

    private static void eachRun(Value signature, Run run) {
        List<Value> fields = ((Value.Items) signature).items();
        if (fields.get(1) instanceof Value.Items parts) {
            for (long i = 0; i < Wire.number(fields, 0); i++) {
                parts.items().forEach(part -> eachRun(part, run));
            }
        } else {
            run.of(Wire.number(fields, 0), fields.get(1), Wire.number(fields, 2));
        }
    }
}
