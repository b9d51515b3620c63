package org.mpiconform.reference;

import java.util.Arrays;

/** Converts one scalar part of an element between memory and external32 (§14.5.2). */
final class ExternalScalars {
    private ExternalScalars() {}

    static void encode(Element element, byte[] memory, int from, byte[] stream, int to) {
        int size = element.externalPartSize();
        switch (element.kind()) {
            case X87 -> X87.toBinary128(memory, from, stream, to);
            case LOGICAL -> {
                byte truth = truth(memory, from, element.partSize());
                Arrays.fill(stream, to, to + size, (byte) 0);
                stream[to + size - 1] = truth;
            }
            // The low bytes come first in memory, so this also narrows an integer.
            default -> reverse(memory, from, stream, to, size);
        }
    }

    static void decode(Element element, byte[] stream, int from, byte[] memory, int to) {
        int size = element.externalPartSize();
        switch (element.kind()) {
            case X87 -> X87.fromBinary128(stream, from, memory, to);
            case LOGICAL -> {
                byte truth = truth(stream, from, size);
                Arrays.fill(memory, to, to + element.partSize(), (byte) 0);
                memory[to] = truth;
            }
            default -> {
                boolean negative = element.kind() == Element.Kind.SIGNED && stream[from] < 0;
                reverse(stream, from, memory, to, size);
                Arrays.fill(memory, to + size, to + element.partSize(), (byte) (negative ? -1 : 0));
            }
        }
    }

    private static byte truth(byte[] bytes, int from, int size) {
        for (int i = 0; i < size; i++) {
            if (bytes[from + i] != 0) {
                return 1;
            }
        }
        return 0;
    }

    private static void reverse(byte[] source, int from, byte[] target, int to, int size) {
        for (int i = 0; i < size; i++) {
            target[to + i] = source[from + size - 1 - i];
        }
    }
}
