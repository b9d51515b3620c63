package org.mpiconform.model.transfer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.standard.Clause;

/**
 * The bytes that a converting call leaves in a poisoned destination. A probe reports {@code [offset, bytes]}: everything
 * from the first byte that changed to the last.
 */
final class Image {
    private static final int BYTES_SHOWN = 32;

    /** One scalar and where it belongs. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Scalar(int offset, byte[] bytes, Basic type, boolean inMemory) {}

    private final List<Scalar> scalars = new ArrayList<>();

    void put(int offset, byte[] bytes, Basic type, boolean inMemory) {
        scalars.add(new Scalar(offset, bytes, type, inMemory));
    }

    Allowed allowed(List<Clause> clauses) {
        return Allowed.unless(this::objectionTo, this::describe, clauses);
    }

    private Optional<String> objectionTo(Value observed) {
        if (!(observed instanceof Value.Items pair
                && pair.items().size() == 2
                && pair.items().get(0) instanceof Value.Num start
                && pair.items().get(1) instanceof Value.Bytes changed)) {
            return Optional.of("not an image of memory");
        }
        byte[] rest = changed.toArray();
        for (Scalar scalar : scalars) {
            byte[] got = take(rest, scalar.offset - start.value(), scalar.bytes.length);
            if (!matches(scalar, got)) {
                return Optional.of("the " + scalar.type.id() + " at byte " + scalar.offset + " should be "
                        + hex(scalar.bytes) + " but is " + hex(got));
            }
        }
        return IntStream.range(0, rest.length)
                .filter(i -> rest[i] != Plan.POISON)
                .mapToObj(i -> "byte " + (start.value() + i) + " should stay untouched but was written")
                .findFirst();
    }

    /** Reads bytes and poisons them again, so that only stray writes remain. */
    private static byte[] take(byte[] image, long start, int length) {
        byte[] bytes = new byte[length];
        Arrays.fill(bytes, Plan.POISON);
        for (int i = 0; i < length; i++) {
            if (start + i >= 0 && start + i < image.length) {
                bytes[i] = image[(int) start + i];
                image[(int) start + i] = Plan.POISON;
            }
        }
        return bytes;
    }

    private static boolean matches(Scalar scalar, byte[] got) {
        if (scalar.type.family() == Family.LOGICAL) {
            // Any nonzero value is true.
            return isZero(scalar.bytes) == isZero(got)
                    && IntStream.range(0, got.length).noneMatch(i -> got[i] == Plan.POISON);
        }
        return IntStream.range(0, got.length)
                .allMatch(i -> got[i] == scalar.bytes[i] || (scalar.inMemory && !scalar.type.holdsValueAt(i)));
    }

    private static boolean isZero(byte[] bytes) {
        return new BigInteger(1, bytes).signum() == 0;
    }

    private static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }

    private String describe() {
        StringJoiner text = new StringJoiner(", ").setEmptyValue("no change");
        int shown = 0;
        for (Scalar scalar : scalars) {
            if (shown >= BYTES_SHOWN) {
                return text + " and more";
            }
            text.add(hex(scalar.bytes) + " at " + scalar.offset);
            shown += scalar.bytes.length;
        }
        return text.toString();
    }
}
