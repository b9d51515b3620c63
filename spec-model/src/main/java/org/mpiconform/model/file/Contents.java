package org.mpiconform.model.file;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.transfer.Image;

/**
 * The bytes of a scratch file: those that it should hold, and those that a probe has found in it without MPI. After a
 * change a probe reports the size, and runs {@code [position, bytes]} that differ from before; a file grows by zeros.
 */
public final class Contents {
    public static final int MOST_BYTES = 1 << 25;
    private static final int FIRST_DIGIT = 0x80;
    private static final int DIGITS = 124;

    private byte[] expected;
    private byte[] found;
    private long size;
    private final BitSet undefined = new BitSet();
    /** What the bytes stand for since data was written in "internal": only values of this type, at this displacement. */
    private String opaqueAs = "";

    Contents(int size) {
        this.size = size;
        this.expected = initial(size);
        this.found = expected;
    }

    /** What a probe puts in a new file. Any run of it is a finite, normal value of every type, and tells its position. */
    public static byte[] initial(int size) {
        byte[] bytes = new byte[size];
        for (int i = 0; i < size; i++) {
            bytes[i] = (byte) (FIRST_DIGIT + (i + i / DIGITS * (i % DIGITS + 1)) % DIGITS);
        }
        return bytes;
    }

    static int bounded(long size) {
        if (size > MOST_BYTES) {
            throw Stop.unsupported("a file may have " + (MOST_BYTES >> 20) + " MiB at most");
        }
        return (int) size;
    }

    long size() {
        return size;
    }

    boolean isOpaque() {
        return !opaqueAs.isEmpty();
    }

    /** Data in "internal" can be read only as it was written, and makes all other data unknown. */
    void useAs(String format, boolean writing) {
        if (!format.equals(opaqueAs) && (!writing || format.isEmpty())) {
            throw Stop.unspecified(
                    Clause.FILE_INTERNAL,
                    "only what was written in \"internal\" can be read in it, with the same etype and displacement");
        }
        if (!format.equals(opaqueAs)) {
            undefined.set(0, expected.length);
            opaqueAs = format;
        }
    }

    /** Empty if one of the bytes has no defined value. */
    Optional<byte[]> at(long[] positions, IntPredicate needed) {
        byte[] bytes = new byte[positions.length];
        for (int i = 0; i < bytes.length; i++) {
            if (positions[i] >= expected.length || (needed.test(i) && undefined.get((int) positions[i]))) {
                return Optional.empty();
            }
            bytes[i] = expected[(int) positions[i]];
        }
        return Optional.of(bytes);
    }

    /** Names bytes by where the file holds them now. */
    Function<byte[], String> locator() {
        return Image.locator(expected, 0, "file byte");
    }

    /**
     * Gives the file a new size and the bytes of an image, and returns what a probe may then report.
     *
     * @param in the step on the rank whose report is believed
     * @param possible the images of which the library may choose one
     */
    List<Allowed> change(
            Invocation in, int newSize, Image image, List<Image> possible, Clause sizeRule, List<Clause> clauses) {
        byte[] before = found;
        BitSet kept = new BitSet();
        kept.set(0, (int) Math.min(newSize, size));
        kept.andNot(undefined);
        undefined.set((int) Math.min(size, newSize), newSize);
        expected = Arrays.copyOf(expected, newSize);
        image.store(expected, undefined);
        size = newSize;
        if (isOpaque()) {
            return List.of(Allowed.unspecified(Clause.FILE_INTERNAL), Allowed.unspecified(Clause.FILE_INTERNAL));
        }
        long foundSize = Math.max(0, in.saidNumber("size").orElse(newSize));
        found = in.said("data")
                .flatMap(runs -> patched(before, runs))
                .map(bytes -> Arrays.copyOf(bytes, (int) Math.min(foundSize, 2 * MOST_BYTES)))
                .orElse(expected);
        if (in.following()) {
            expected = found;
            size = foundSize;
        }
        return List.of(
                Allowed.unless(
                                runs -> patched(before, runs)
                                        .map(after -> image.objectionTo(before, after, kept))
                                        .orElse(Optional.of("not a list of changes")),
                                image::describe,
                                clauses)
                        .stating(() -> demand(possible, kept, newSize)),
                Allowed.exactly(newSize, sizeRule));
    }

    private static Demand demand(List<Image> possible, BitSet kept, int size) {
        BitSet unsure = (BitSet) kept.clone();
        unsure.flip(0, size);
        return Demand.either(
                possible.stream().map(image -> image.demand(unsure)).toList());
    }

    /** Whether the probe's report of a step shows that image. */
    boolean fits(Invocation in, Image image) {
        return in.said("data")
                .flatMap(runs -> patched(found, runs))
                .filter(after -> image.missingFrom(after).isEmpty())
                .isPresent();
    }

    private static Optional<byte[]> patched(byte[] before, Value runs) {
        if (!(runs instanceof Value.Items list)) {
            return Optional.empty();
        }
        byte[] after = before.clone();
        for (Value run : list.items()) {
            if (!(run instanceof Value.Items pair
                    && pair.items().size() == 2
                    && pair.items().get(0) instanceof Value.Num start
                    && pair.items().get(1) instanceof Value.Bytes changed
                    && start.value() >= 0
                    && start.value() <= 2 * MOST_BYTES)) {
                return Optional.empty();
            }
            byte[] bytes = changed.toArray();
            int end = (int) start.value() + bytes.length;
            after = end > after.length ? Arrays.copyOf(after, Math.max(end, 2 * after.length)) : after;
            System.arraycopy(bytes, 0, after, (int) start.value(), bytes.length);
        }
        return Optional.of(after);
    }
}
