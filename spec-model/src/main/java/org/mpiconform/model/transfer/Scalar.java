package org.mpiconform.model.transfer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** One scalar of a buffer whose values the model chooses. A complex entry is two. */
public record Scalar(External32 format, int entry, int offset) {
    /** The values travel to the probe and back as text. */
    static final int MAX_BYTES = 1 << 24;

    /** The model holds each one that the ranks have. */
    private static final int MAX_ENTRIES = 1 << 21;
    /** Between the entries: part of a valid number of any floating-point type. */
    private static final byte FILLER = (byte) 0xa7;

    /** Whether the model can choose and hold each value of a buffer. */
    public static boolean canHold(Invocation in, Buffer buffer) {
        return buffer.bytes() <= MAX_BYTES
                && buffer.entries() * in.ranks() <= MAX_ENTRIES
                && buffer.arena().span().length() <= MAX_BYTES;
    }

    public static List<Scalar> allIn(Invocation in, Buffer buffer) {
        if (!canHold(in, buffer)) {
            throw tooLarge();
        }
        List<Scalar> scalars = new ArrayList<>();
        Map<Basic, External32> formats = new HashMap<>();
        buffer.walk((type, offset) -> {
            External32 format = formats.computeIfAbsent(
                    type, key -> new External32(key, in.platform().littleEndian()));
            int entry = scalars.isEmpty() ? 0 : scalars.get(scalars.size() - 1).entry + 1;
            for (int part = 0; part < type.parts(); part++) {
                scalars.add(new Scalar(format, entry, (int) offset + part * format.nativeSize()));
            }
            return true;
        });
        return scalars;
    }

    public static Stop.Signal tooLarge() {
        return Stop.unsupported(
                "a buffer whose values are converted may span " + (MAX_BYTES >> 20) + " MiB at most, with "
                        + MAX_ENTRIES + " entries on all ranks together; use smaller counts and strides");
    }

    /** The arena of a source buffer, whose scalars hold the samples from number {@code first} on. */
    public static byte[] filled(Buffer buffer, List<Scalar> scalars, int first) {
        Span span = buffer.arena().span();
        byte[] memory = new byte[(int) span.length()];
        Arrays.fill(memory, FILLER);
        int index = first;
        for (Scalar scalar : scalars) {
            byte[] bytes = scalar.fromExternal(scalar.format.sample(index++)).orElseThrow();
            System.arraycopy(bytes, 0, memory, (int) (scalar.offset - span.low()), bytes.length);
        }
        return memory;
    }

    /**
     * The bytes of this scalar in a source that starts at {@code imageAt}. The probe was given the memory of the literal
     * reading; under another, the entries may lie elsewhere in it.
     */
    public byte[] in(byte[] image, long imageAt, boolean external) {
        long start = offset - imageAt;
        if (start < 0 || start + format.nativeSize() > image.length) {
            throw noValue();
        }
        if (!external) {
            return Arrays.copyOfRange(image, (int) start, (int) start + format.nativeSize());
        }
        return format.external(image, (int) start).orElseThrow(Scalar::noValue);
    }

    private static Stop.Signal noValue() {
        return Stop.unspecified(
                Clause.EXTERNAL_FORMAT,
                "entries overlap or lie so that one holds no value that external32 can express");
    }

    /** What bytes in external32 become in memory, unless they would have to be rounded. */
    public Optional<byte[]> fromExternal(byte[] bytes) {
        return format.inMemory(bytes);
    }

    public Basic type() {
        return format.type();
    }

    public int size(boolean external) {
        return external ? format.externalSize() : format.nativeSize();
    }
}
