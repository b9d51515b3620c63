package org.mpiconform.reference;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Integers of 1, 2, 4 or 8 bytes in the platform's byte order. */
final class Words {
    private static final VarHandle SHORTS = MethodHandles.byteArrayViewVarHandle(short[].class, Platform.BYTE_ORDER);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, Platform.BYTE_ORDER);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, Platform.BYTE_ORDER);

    private Words() {}

    /** Extends the sign. */
    static long get(byte[] bytes, int at, int size) {
        return switch (size) {
            case 1 -> bytes[at];
            case 2 -> (short) SHORTS.get(bytes, at);
            case 4 -> (int) INTS.get(bytes, at);
            default -> (long) LONGS.get(bytes, at);
        };
    }

    /** Keeps the low bytes. */
    static void set(byte[] bytes, int at, int size, long value) {
        switch (size) {
            case 1 -> bytes[at] = (byte) value;
            case 2 -> SHORTS.set(bytes, at, (short) value);
            case 4 -> INTS.set(bytes, at, (int) value);
            default -> LONGS.set(bytes, at, value);
        }
    }
}
