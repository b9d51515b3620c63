package org.mpiconform.adapters.jvm;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.transfer.Moves;
import org.mpiconform.reference.Block;
import org.mpiconform.reference.Pointer;

/** The memory of a call that moves data, and where its bytes went. It works in passes, as buffers.c describes. */
public final class Memory {
    private static final int FIRST_DIGIT = 0x80;
    private static final int DIGITS = 124;
    private static final byte OUTSIDE = 0x33;
    private static final int UNTOUCHED = -1;
    private static final int GARBAGE = -2;

    /** The bytes from {@code low} to {@code high} around the index {@code origin} of a block. */
    public record Region(Block block, long origin, long low, long high, boolean absolute) {
        static Region of(Supplier<Block> anchored, Value arena) {
            List<Value> fields = ((Value.Items) arena).items();
            long low = Wire.number(fields, 0);
            long high = Wire.number(fields, 1);
            return Wire.number(fields, 2) != 0
                    ? new Region(anchored.get(), Value.Address.REACH, low, high, true)
                    : new Region(Block.allocate((int) (high - low)), -low, low, high, false);
        }

        public Pointer buffer() {
            return absolute ? Pointer.BOTTOM : block.at(origin);
        }

        /** The index in the block of the lowest byte. */
        int start() {
            return (int) (origin + low);
        }

        int length() {
            return (int) (high - low);
        }

        void fill(byte value) {
            Arrays.fill(block.bytes(), start(), start() + length(), value);
        }
    }

    /** Is told of so many values of one basic type. */
    public interface Run {
        void of(long times, Value type, long size);
    }

    public final Region source;
    public final Region destination;
    public final Block packed;
    private final List<Value> plan;
    private final int first;
    private final int base;
    private final int[] origins;
    private long weight;

    public Memory(Supplier<Block> anchored, List<Value> plan) {
        this.plan = plan;
        source = Region.of(anchored, plan.get(0));
        destination = Region.of(anchored, plan.get(1));
        boolean bits = Wire.number(plan, 4) != 0;
        first = bits ? 0 : FIRST_DIGIT;
        base = bits ? 2 : DIGITS;
        packed = Block.allocate((int) Wire.number(plan, 5));
        origins = new int[destination.length()];
    }

    /** Use as {@code while (memory.nextPass()) the call}. */
    public boolean nextPass() {
        if (weight > 0) {
            readDigits();
        }
        weight = weight == 0 ? 1 : weight * base;
        if (weight > 1 && weight >= Wire.number(plan, 3)) {
            return false;
        }
        destination.fill(Plan.POISON);
        Arrays.fill(packed.bytes(), OUTSIDE);
        for (int i = 0; i < source.length(); i++) {
            source.block.bytes()[source.start() + i] = (byte) (first + i / (int) weight % base);
        }
        return true;
    }

    private void readDigits() {
        byte[] bytes = destination.block.bytes();
        for (int i = 0; i < origins.length; i++) {
            byte value = bytes[destination.start() + i];
            int digit = Byte.toUnsignedInt(value) - first;
            if (value == Plan.POISON && (weight == 1 || origins[i] == UNTOUCHED)) {
                origins[i] = UNTOUCHED;
            } else {
                origins[i] =
                        origins[i] >= 0 && digit >= 0 && digit < base ? (int) (origins[i] + digit * weight) : GARBAGE;
            }
        }
    }

    public Value moves() {
        long senderLow = Wire.number(((Value.Items) plan.get(2)).items(), 0);
        Moves runs = new Moves();
        int start = 0;
        while (start < origins.length) {
            int from = origins[start];
            int end = start + 1;
            while (end < origins.length && origins[end] == (from < 0 ? from : from + end - start)) {
                end++;
            }
            if (from != UNTOUCHED) {
                runs.add(
                        destination.low + start,
                        (long) end - start,
                        from == GARBAGE ? Moves.NOWHERE : senderLow + from);
            }
            start = end;
        }
        return runs.folded();
    }

    /** For a call that converts values: the source is given byte for byte. */
    public void loadImage() {
        byte[] image = ((Value.Bytes) plan.get(7)).toArray();
        source.fill(OUTSIDE);
        destination.fill(Plan.POISON);
        System.arraycopy(image, 0, source.block.bytes(), (int) (source.origin + Wire.number(plan, 8)), image.length);
    }

    /** Everything from the first byte of the destination that changed to the last. */
    public Value image() {
        byte[] bytes = destination.block.bytes();
        int start = destination.start();
        int end = start + destination.length();
        while (start < end && bytes[start] == Plan.POISON) {
            start++;
        }
        while (start < end && bytes[end - 1] == Plan.POISON) {
            end--;
        }
        return Value.list(
                Value.of(start < end ? start - destination.origin : 0),
                Value.Bytes.of(Arrays.copyOfRange(bytes, start, end)));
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
