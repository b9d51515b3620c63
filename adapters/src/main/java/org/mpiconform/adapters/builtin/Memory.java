package org.mpiconform.adapters.builtin;

import java.util.Arrays;
import java.util.List;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.transfer.Moves;
import org.mpiconform.reference.Block;
import org.mpiconform.reference.Pointer;

/** The memory of a call that moves data, and where its bytes went. It works in passes, as buffers.c describes. */
final class Memory {
    private static final int FIRST_DIGIT = 0x80;
    private static final int DIGITS = 124;
    private static final byte OUTSIDE = 0x33;
    private static final int UNTOUCHED = -1;
    private static final int GARBAGE = -2;

    /** The bytes from {@code low} to {@code high} around the index {@code origin} of a block. */
    record Region(Block block, int origin, int low, int high, boolean absolute) {
        static Region of(CaseState state, Value arena) {
            List<Value> fields = ((Value.Items) arena).items();
            int low = (int) Wire.number(fields, 0);
            int high = (int) Wire.number(fields, 1);
            return Wire.number(fields, 2) != 0
                    ? new Region(state.anchored(), (int) Value.Address.REACH, low, high, true)
                    : new Region(Block.allocate(high - low), -low, low, high, false);
        }

        Pointer buffer() {
            return absolute ? Pointer.BOTTOM : block.at(origin);
        }

        void fill(byte value) {
            Arrays.fill(block.bytes(), origin + low, origin + high, value);
        }
    }

    final Region source;
    final Region destination;
    final Block packed;
    final Value signature;
    private final List<Value> plan;
    private final int first;
    private final int base;
    private final int[] origins;
    private long weight;

    Memory(CaseState state, List<Value> plan) {
        this.plan = plan;
        source = Region.of(state, plan.get(0));
        destination = Region.of(state, plan.get(1));
        boolean bits = Wire.number(plan, 4) != 0;
        first = bits ? 0 : FIRST_DIGIT;
        base = bits ? 2 : DIGITS;
        packed = Block.allocate((int) Wire.number(plan, 5));
        signature = plan.get(6);
        origins = new int[destination.high - destination.low];
    }

    /** Use as {@code while (memory.nextPass()) the call}. */
    boolean nextPass() {
        if (weight > 0) {
            readDigits();
        }
        weight = weight == 0 ? 1 : weight * base;
        if (weight > 1 && weight >= Wire.number(plan, 3)) {
            return false;
        }
        destination.fill(Plan.POISON);
        Arrays.fill(packed.bytes(), OUTSIDE);
        for (int i = 0; i < source.high - source.low; i++) {
            source.block.bytes()[source.origin + source.low + i] = (byte) (first + i / (int) weight % base);
        }
        return true;
    }

    private void readDigits() {
        byte[] bytes = destination.block.bytes();
        for (int i = 0; i < origins.length; i++) {
            byte value = bytes[destination.origin + destination.low + i];
            int digit = Byte.toUnsignedInt(value) - first;
            if (value == Plan.POISON && (weight == 1 || origins[i] == UNTOUCHED)) {
                origins[i] = UNTOUCHED;
            } else {
                origins[i] =
                        origins[i] >= 0 && digit >= 0 && digit < base ? (int) (origins[i] + digit * weight) : GARBAGE;
            }
        }
    }

    Value moves() {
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
                        (long) destination.low + start,
                        (long) end - start,
                        from == GARBAGE ? Moves.NOWHERE : senderLow + from);
            }
            start = end;
        }
        return runs.folded();
    }

    /** For a call that converts values: the source is given byte for byte. */
    void loadImage() {
        byte[] image = ((Value.Bytes) plan.get(7)).toArray();
        source.fill(OUTSIDE);
        destination.fill(Plan.POISON);
        System.arraycopy(image, 0, source.block.bytes(), source.origin + (int) Wire.number(plan, 8), image.length);
    }

    /** Everything from the first byte of the destination that changed to the last. */
    Value image() {
        byte[] bytes = destination.block.bytes();
        int start = destination.origin + destination.low;
        int end = destination.origin + destination.high;
        while (start < end && bytes[start] == Plan.POISON) {
            start++;
        }
        while (start < end && bytes[end - 1] == Plan.POISON) {
            end--;
        }
        return Value.list(
                Value.of(start < end ? (long) start - destination.origin : 0),
                Value.Bytes.of(Arrays.copyOfRange(bytes, start, end)));
    }
}
