package org.mpiconform.adapters.builtin;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Values;
import org.mpiconform.reference.Pointer;
import org.mpiconform.reference.UserFunction;

/** The functions of one rank's user operations, as operations.c has them. */
final class UserFunctions {
    private static final long MODULUS = 101;

    private Values.Operands operands = new Values.Operands(0, List.of(), List.of());

    private @Nullable Object known;

    void operateOn(@Nullable Object datatype, Values.Operands entries) {
        known = datatype;
        operands = entries;
    }

    UserFunction add() {
        return applying(Long::sum);
    }

    UserFunction compose() {
        return applying((a, b) -> a / MODULUS * (b / MODULUS) % MODULUS * MODULUS + (a / MODULUS * b + a) % MODULUS);
    }

    private UserFunction applying(LongBinaryOperator operator) {
        return (in, inout, copies, datatype) -> {
            if (known != null && !known.equals(datatype)) {
                return;
            }
            for (long copy = 0; copy < copies; copy++) {
                for (int k = 0; k < operands.offsets().size(); k++) {
                    long at = copy * operands.extent() + operands.offsets().get(k);
                    int size = operands.sizes().get(k).intValue();
                    store(
                            inout.plus(at),
                            size,
                            operator.applyAsLong(load(in.plus(at), size), load(inout.plus(at), size)));
                }
            }
        };
    }

    private static long load(Pointer place, int size) {
        ByteBuffer bytes = place.load(Math.abs(size)).order(ByteOrder.LITTLE_ENDIAN);
        return switch (size) {
            case Short.BYTES -> bytes.getShort();
            case Integer.BYTES -> bytes.getInt();
            case Long.BYTES -> bytes.getLong();
            case -Float.BYTES -> (long) bytes.getFloat();
            default -> (long) bytes.getDouble();
        };
    }

    private static void store(Pointer place, int size, long number) {
        ByteBuffer bytes = ByteBuffer.allocate(Math.abs(size)).order(ByteOrder.LITTLE_ENDIAN);
        switch (size) {
            case Short.BYTES -> bytes.putShort((short) number);
            case Integer.BYTES -> bytes.putInt((int) number);
            case Long.BYTES -> bytes.putLong(number);
            case -Float.BYTES -> bytes.putFloat((float) number);
            default -> bytes.putDouble((double) number);
        }
        place.store(bytes.array());
    }
}
