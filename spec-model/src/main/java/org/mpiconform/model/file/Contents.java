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
 * Only the first {@link #MOST_BYTES} can have a value.
 */
public final class Contents implements Stored {
    public static final int MOST_BYTES = 1 << 25;
    private static final int FIRST_DIGIT = 0x80;
    private static final int DIGITS = 124;

    private byte[] expected;
    private byte[] found;
    private long size;
    private final BitSet undefined = new BitSet();
    /** What the bytes stand for since data was written in "internal": only values of this type, at this displacement. */
    private String opaqueAs = "";

    /** The copies that answers were last given. */
    private Snapshot bytesCopy = Snapshot.EMPTY;

    private Snapshot foundCopy = Snapshot.EMPTY;
    private Snapshot undefinedCopy = Snapshot.EMPTY;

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
            throw tooLarge();
        }
        return (int) size;
    }

    static Stop.Signal tooLarge() {
        return Stop.unsupported("converted values can be written only to a file of " + (MOST_BYTES >> 20)
                + " MiB at most that has had no large write; use \"native\"");
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public boolean isOpaque() {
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

    @Override
    public Optional<byte[]> at(long[] positions, IntPredicate needed) {
        byte[] bytes = new byte[positions.length];
        for (int i = 0; i < bytes.length; i++) {
            if (positions[i] >= expected.length || (needed.test(i) && undefined.get((int) positions[i]))) {
                return Optional.empty();
            }
            bytes[i] = expected[(int) positions[i]];
        }
        return Optional.of(bytes);
    }

    @Override
    public History history() {
        return History.holding(copyOfBytes(), copyOfUndefined(), size);
    }

    private Snapshot copyOfBytes() {
        bytesCopy = bytesCopy.changedTo(expected);
        return bytesCopy;
    }

    private Snapshot copyOfUndefined() {
        undefinedCopy = undefinedCopy.changedTo(undefined.toByteArray());
        return undefinedCopy;
    }

    @Override
    public Function<byte[], String> locator() {
        Snapshot now = copyOfBytes();
        return bytes -> Image.locator(now.toArray(), 0, "file byte").apply(bytes);
    }

    /**
     * Gives the file a new size and the bytes of an image, and returns what a probe may then report.
     *
     * @param in the step on the rank whose report is believed
     * @param possible the images of which the library may choose one
     */
    List<Allowed> change(
            Invocation in, long newSize, Image image, List<Image> possible, Clause sizeRule, List<Clause> clauses) {
        foundCopy = foundCopy.changedTo(found);
        Snapshot before = foundCopy;
        Snapshot unknown = copyOfUndefined();
        int held = newSize > MOST_BYTES ? expected.length : (int) newSize;
        int old = Math.min(expected.length, held);
        undefined.set(old, held);
        expected = Arrays.copyOf(expected, held);
        image.store(expected, undefined);
        size = newSize;
        if (isOpaque()) {
            return List.of(Allowed.unspecified(Clause.FILE_INTERNAL), Allowed.unspecified(Clause.FILE_INTERNAL));
        }
        long foundSize = Math.max(0, in.saidNumber("size").orElse(newSize));
        found = in.said("data")
                .flatMap(runs -> patched(found, runs))
                .map(bytes -> Arrays.copyOf(bytes, lengthFound(bytes, foundSize, newSize)))
                .orElse(expected);
        if (in.following()) {
            undefined.set(held, newSize > MOST_BYTES ? Math.max(held, found.length) : held);
            expected = found;
            size = foundSize;
        }
        return List.of(
                Allowed.unless(
                                runs -> objectionTo(runs, image, before.toArray(), kept(old, unknown)),
                                image::describe,
                                clauses)
                        .stating(() -> demand(possible, kept(old, unknown), held, newSize)),
                Allowed.exactly(newSize, sizeRule));
    }

    private static BitSet kept(int length, Snapshot undefined) {
        BitSet kept = new BitSet();
        kept.set(0, length);
        kept.andNot(BitSet.valueOf(undefined.toArray()));
        return kept;
    }

    private static Optional<String> objectionTo(Value runs, Image image, byte[] before, BitSet kept) {
        return patched(before, runs)
                .map(after -> image.objectionTo(before, after, kept))
                .orElse(Optional.of("not a list of changes"));
    }

    /** The zeros at the end of a file that has been made large are not kept. */
    private static int lengthFound(byte[] reported, long foundSize, long newSize) {
        return (int) Math.min(foundSize, newSize > MOST_BYTES ? reported.length : 2 * MOST_BYTES);
    }

    private static Demand demand(List<Image> possible, BitSet kept, int held, long size) {
        BitSet unsure = (BitSet) kept.clone();
        unsure.flip(0, held);
        if (size > held) {
            return Stretches.of(0, stretches -> {
                unsure.stream().forEach(at -> stretches.free(at, 1));
                stretches.free(held, size - held);
            });
        }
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
